import { takeMatrixRows } from '@predictors/core';
import { sampleRows } from '../examples/sampleRows';
import { createSpace } from '../examples/space';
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
  // Each target counts in its own deviations, or the one in the smallest units would decide.
  const { scales } = createSpace('', Y, true, weights);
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
          (sum, value, at) =>
            sum + weights[sample[Math.floor(at / Y.cols)]] * ((value - truth[at]) * scales[at % Y.cols]) ** 2,
          0,
        );
      }
      return known[step];
    };
  };
  const sizeAt = (step: number) => Math.max(least, most * 2 ** (-step / 2));
  const last = Math.ceil(2 * Math.log2(most / least));
  // Every row of a small table, and few enough of a thousand for a refit within a frame.
  const count = Math.floor(Math.min(2000, Math.max(3e5 / X.rows, 3e6 / cost, X.rows / 4), Math.max(200, 3e8 / cost)));

  let error = errorsOn(Math.max(100, count >> 2));
  let best = 0;
  for (let step = 2; step < last + 2; step += 2) {
    if (error(step) < error(best)) best = step;
    // Once the nearest row has all the weight, nothing changes.
    if (step > best + 8 && error(step) === error(step - 2)) break;
  }
  error = errorsOn(count);
  for (const move of [-1, 1]) {
    while (best + move >= 0 && best + move <= last && error(best + move) < error(best)) best += move;
  }
  if (!best || best >= last) return sizeAt(best);
  // The bottom of the parabola through the best three, to a sixteenth of a step so that rounding does not move it.
  const [wider, narrower] = [error(best - 1) - error(best), error(best + 1) - error(best)];
  return sizeAt(best + (Math.round((8 * (wider - narrower)) / (wider + narrower)) / 16 || 0));
}
