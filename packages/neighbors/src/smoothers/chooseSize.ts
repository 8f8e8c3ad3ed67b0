import { takeMatrixRows } from '@predictors/core';
import { sampleRows } from '../examples/sampleRows';
import type { LocalFit, Smoother } from './smoother';
import type { SortedExamples } from './sortedExamples';

/**
 * The window size from `least` to `most` with the least leave-one-out squared error. Halving from `most` on a small
 * sample finds the valley, and a larger sample then finds its floor. `cost` is a query's, in multiplications.
 */
export function chooseSize(
  { X, Y, weights, diameter }: SortedExamples,
  smooth: Smoother,
  fitOf: (size: number) => LocalFit,
  least: number,
  most: number,
  cost: number,
): number {
  if (!diameter || least >= most) return most;
  const errorsOn = (count: number) => {
    const sample = sampleRows(X.rows, count);
    const queries = takeMatrixRows(X, sample);
    const truth = takeMatrixRows(Y, sample).data;
    const out = new Float64Array(truth.length);
    const known: number[] = [];
    return (step: number) => {
      if (known[step] === undefined) {
        smooth(fitOf(sizeAt(step)), queries, out, sample);
        known[step] = out.reduce(
          (sum, value, at) => sum + weights[sample[Math.floor(at / Y.cols)]] * (value - truth[at]) ** 2,
          0,
        );
      }
      return known[step];
    };
  };
  // Four steps halve the size.
  const sizeAt = (step: number) => Math.max(least, most * 2 ** (-step / 4));
  const last = Math.ceil(4 * Math.log2(most / least));
  const count = Math.floor(Math.min(2000, Math.max(500, X.rows / 4), Math.max(200, 3e8 / cost)));

  let error = errorsOn(X.rows > 200 ? count >> 2 : count);
  let best = 0;
  for (let step = 4; step < last + 4; step += 4) {
    if (error(step) < error(best)) best = step;
    // Once the nearest row has all the weight, nothing changes.
    if (step > best + 16 && error(step) === error(step - 4)) break;
  }
  error = errorsOn(count);
  for (const stride of [2, 1]) {
    for (const move of [-stride, stride]) {
      while (best + move >= 0 && best + move <= last && error(best + move) < error(best)) best += move;
    }
  }
  return sizeAt(best);
}
