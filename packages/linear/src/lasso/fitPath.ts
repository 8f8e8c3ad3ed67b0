import { createDescent } from './createDescent';
import type { Quadratic } from './quadratic';

/** Each λ on the path is this much of the one before: eight steps to a factor of 10. */
const RATIO = 0.75;

interface Penalty {
  readonly lambda: number | undefined;
  readonly l1Ratio: number;
  readonly standardize: boolean;
}

/**
 * Lowers λ from where every coefficient is 0, starting each fit from the one before. It stops at the given λ,
 * or else at the one with the least error on the folds.
 */
export function fitPath(
  caller: string,
  all: Quadratic,
  folds: Quadratic[],
  penalty: Penalty,
): { theta: number[]; lambda: number } {
  const { l1Ratio } = penalty;
  const scales = all.variances.map((variance) => (penalty.standardize ? Math.sqrt(variance) : 1));
  let most = 0;
  let weakest = Infinity;
  all.variances.forEach((variance, j) => {
    if (!(variance > 0)) return;
    most = Math.max(most, Math.abs(all.slope(j)) / scales[j] / l1Ratio);
    weakest = Math.min(weakest, Math.sqrt(variance) / scales[j]);
  });
  // The λ at which either penalty is as strong as the weakest column. A millionth of it changes nothing.
  // Where a few rows hold nearly all the weight, the others are felt only at a λ as much lower as a fold's variance.
  const lightest = Math.min(1, ...folds.map((fold) => fold.targetVariance / all.targetVariance || 1));
  const felt =
    Math.max(lightest, 1e-9) *
    Math.min((weakest * Math.sqrt(all.targetVariance)) / l1Ratio, weakest ** 2 / (1 - l1Ratio), most);
  const roughly = (lambda: number) => 1e-2 * Math.min(1, lambda / felt);

  let { lambda } = penalty;
  if (lambda === undefined) {
    lambda = most;
    const descents = folds.map((fold) => createDescent(caller, fold, scales, l1Ratio));
    let least = Infinity;
    for (let trial = most; trial > 1e-6 * felt; trial *= RATIO) {
      let error = 0;
      descents.forEach(({ theta, settle }, k) => {
        settle(trial, roughly(trial));
        error += folds[k].heldOutError(theta);
      });
      if (error < least * (1 - 1e-9)) [least, lambda] = [error, trial];
      else if (trial < lambda / 10 && error > 1.02 * least) break;
    }
  }

  const { theta, settle } = createDescent(caller, all, scales, l1Ratio);
  for (let trial = most / 2; trial > Math.max(lambda, 1e-6 * felt); trial /= 2) settle(trial, roughly(trial));
  if (lambda < most) settle(lambda, 1e-13);
  return { theta: [...theta, all.intercept(theta)], lambda };
}
