import type { Fold } from '@predictors/selection';

export interface Blend {
  /** Each member's share of the final ensemble. */
  readonly shares: number[];
  /** Out-of-fold predictions, each made with shares that were chosen without its fold. */
  readonly predictions: Float64Array;
}

const PICKS = 20;
/** A member with less than this share is not worth fitting and saving. */
const LEAST_SHARE = 0.04;

/** Chooses a weighted mean of the members from their out-of-fold predictions, and so needs no further fits. */
export function blend(members: readonly Float64Array[], y: Float64Array, folds: readonly Fold<Int32Array>[]): Blend {
  // In units of the largest error, so that the products neither overflow nor vanish.
  const unit =
    Math.max(
      ...members.map((member) => member.reduce((most, value, i) => Math.max(most, Math.abs(value - y[i])), 0)),
    ) || 1;
  const errors = members.map((member) => member.map((value, i) => (value - y[i]) / unit));
  const predictions = new Float64Array(y.length);
  const totals = members.map(() => 0);
  for (const { train, test } of folds) {
    const products = errors.map((a) => errors.map((b) => train.reduce((sum, i) => sum + a[i] * b[i], 0)));
    for (const [member, share] of pickShares(products).entries()) {
      totals[member] += share / folds.length;
      for (const i of test) predictions[i] += share * members[member][i];
    }
  }
  return { shares: normalize(totals.map((share) => (share < LEAST_SHARE ? 0 : share))), predictions };
}

/**
 * Ensemble selection (Caruana and others, 2004): adds, again and again, the member that most lowers the squared
 * error of the mean, and keeps the best mean met on the way. `products` holds the inner products of the errors.
 */
function pickShares(products: number[][]): number[] {
  const counts = products.map(() => 0);
  const withSum = products.map(() => 0);
  let squaredSum = 0;
  let best = { error: Infinity, counts };
  for (let picks = 1; picks <= PICKS; picks++) {
    const rises = products.map((row, member) => 2 * withSum[member] + row[member]);
    const member = rises.indexOf(Math.min(...rises));
    counts[member]++;
    squaredSum += rises[member];
    for (const [other, product] of products[member].entries()) withSum[other] += product;
    if (squaredSum / picks ** 2 < best.error) best = { error: squaredSum / picks ** 2, counts: [...counts] };
  }
  return normalize(best.counts);
}

function normalize(values: number[]): number[] {
  const total = values.reduce((sum, value) => sum + value);
  return values.map((value) => value / total);
}
