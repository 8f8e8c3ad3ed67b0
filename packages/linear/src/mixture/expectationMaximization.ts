import type { Training } from '@predictors/core';
import { kMeans } from '@predictors/numerics/kMeans';
import { spreadOf } from '../design/spreadOf';
import { inUnits } from '../design/units';
import { fromEntries } from '../squares/rowSpace';
import { tabulate } from '../squares/vectors';
import { type Component, condition } from './mixture';

/** Each component's covariance takes in the whole table's, as if from this many rows, so that none can collapse. */
const PRIOR_ROWS = 0.1;
/** A step that gains less log-likelihood than this for each row is the last. */
const TOLERANCE = 1e-4;

/** Rows whose weights average 1. */
export type Sample = Training & { readonly weights: Float64Array };

/** Yields the mixture after each step from a k-means start, until it settles. `loss` is the mean of −log p(x, y). */
export function* expectationMaximization(caller: string, sample: Sample, count: number, seed?: number) {
  const { X, Y, weights } = sample;
  const whole = spreadOf(caller, X, weights, Y);
  const width = X.cols + Y.cols;
  const joint = fromEntries(X.rows, width, (i, j) =>
    j < X.cols ? X.data[i * X.cols + j] : Y.data[i * Y.cols + j - X.cols],
  );
  const { labels, centers } = kMeans(inUnits(joint, whole.means, whole.deviations), count, { weights, seed });
  const memberships = tabulate(centers.rows, (k) => weights.map((weight, i) => weight * (labels[i] === k ? 1 : 1e-40)));
  for (let last = Infinity; ; ) {
    const components = memberships.map((membership) => {
      const { total, means, covariance } = spreadOf(caller, X, membership, Y);
      const prior = PRIOR_ROWS / (total + PRIOR_ROWS);
      return {
        weight: total / X.rows,
        mean: means,
        covariance: covariance.map((row, j) => row.map((x, k) => x + prior * (whole.covariance[j][k] - x))),
      };
    });
    const loss = meanSurprise(sample, components, width, memberships);
    const converged = centers.rows < 2 || Math.abs(last - loss) < TOLERANCE;
    yield { components, loss, converged };
    if (converged) return;
    last = loss;
  }
}

/** The mean of −log p over the first `known` columns. It writes each row's weight in each component to `memberships`. */
export function meanSurprise(
  { X, Y, weights }: Sample,
  components: Component[],
  known: number,
  memberships: Float64Array[] = [],
): number {
  const { shares, weigh } = condition(components, known);
  const row: number[] = [];
  let sum = 0;
  for (let i = 0; i < X.rows; i++) {
    for (let j = 0; j < X.cols; j++) row[j] = X.data[i * X.cols + j];
    for (let j = 0; j < Y.cols; j++) row[X.cols + j] = Y.data[i * Y.cols + j];
    sum -= weights[i] * weigh(row);
    for (let k = 0; k < memberships.length; k++) memberships[k][i] = weights[i] * shares[k];
  }
  return sum / X.rows + (known * Math.log(2 * Math.PI)) / 2;
}
