import { link, withHeap } from '@predictors/core';
import { leaveOneOutKernel } from '../kernels/generated/leaveOneOut';
import { meansOf, withIntercept } from '../squares/means';
import { BLOCK_ROWS, type Moments, type Problem } from '../squares/moments';
import { addMultiple, dot, tabulate, vector, zeroVector } from '../squares/vectors';
import type { RidgeFit } from './solveRidge';
import { spectrum } from './spectrum';

/** Each target's fit at the λ of least leave-one-out error, which has a closed form: r / (1 − h) for each row. */
export function chooseLambda(
  caller: string,
  problem: Problem,
  centred: boolean,
  measured: Moments,
  shares: number[],
): RidgeFit[] {
  const { X, Y, weights } = problem;
  const { cols } = X;
  // How many values of λ are scored, a multiple of 4. With many rows for each column the error is smooth in λ.
  const count = X.rows > 20 * cols ? 24 : 64;
  const directions = spectrum(caller, measured, shares);
  const lengths = directions.filter(({ share }) => share).map(({ length }) => length);
  const longest = lengths.at(-1) ?? 1;
  // From where the penalty removes everything to where it changes nothing, or would be lost in rounding.
  const shortestColumn = shares.reduce(
    (least, share, j) => Math.min(least, measured.scatter[j][j] / share || least),
    longest,
  );
  const least = Math.max(1e-10 * (lengths[0] ?? 1), 1e-11 * (cols + 1 < X.rows ? shortestColumn : longest));
  const lambdaAt = (step: number) => least * ((1e3 * longest) / least) ** (step / (count - 1));
  const inverses = (lambda: number) => directions.map(({ length, share }) => 1 / (length + lambda * share));
  const overlaps = tabulate(Y.cols, (t) =>
    directions.map(({ combination }) => dot(combination, measured.scatter[cols + t])),
  );
  const means = meansOf(measured);

  const width = (cols + 3) & ~3;
  const outputs = width + (Y.cols + 1) * count;
  const block = Math.min(X.rows, BLOCK_ROWS);
  const sizes = [
    8 * Y.cols * count,
    8 * (block + 3) * cols,
    8 * block * (Y.cols + 2),
    8 * means.length,
    8 * width * outputs,
    64 * width + 32 * outputs,
  ] as const;
  const errors = withHeap(caller, sizes, (heap, [sums, x, extras, centre, matrices, work]) => {
    const { f64 } = heap;
    const { addErrors } = link(heap, leaveOneOutKernel);
    const grid = tabulate(count, (step) => inverses(lambdaAt(step)));
    const pack = (column: number[], at: number) => {
      for (let k = 0; k < column.length; k++) f64[matrices / 8 + (at & ~3) * width + 4 * k + (at & 3)] = column[k];
    };
    for (const [k, { combination }] of directions.entries()) pack(combination, k);
    grid.forEach((inverse, step) => {
      pack(inverse, width + step);
      for (let t = 0; t < Y.cols; t++)
        pack(
          inverse.map((value, k) => value * overlaps[t][k]),
          width + (t + 1) * count + step,
        );
    });
    f64.set(means, centre / 8);
    for (let start = 0; start < X.rows; start += block) {
      const rows = Math.min(block, X.rows - start);
      f64.set(X.data.subarray(start * cols, (start + rows) * cols), x / 8);
      for (let i = start, at = extras / 8; i < start + rows; i++) {
        const weight = weights ? weights[i] : 1;
        f64[at++] = weight;
        f64[at++] = centred ? weight / measured.total : 0;
        for (let t = 0; t < Y.cols; t++) f64[at++] = Y.data[i * Y.cols + t] - means[cols + t];
      }
      addErrors(sums, x, extras, rows, cols, Y.cols, count, centre, matrices, work);
    }
    return tabulate(Y.cols, (t) => vector(count, (step) => f64[sums / 8 + t * count + step]));
  });

  return errors.map((error, target) => {
    const lambda = lambdaAt(lowestPoint(error));
    const slopes = zeroVector(cols);
    let freedom = 0;
    inverses(lambda).forEach((inverse, k) => {
      addMultiple(slopes, inverse * overlaps[target][k], directions[k].combination);
      freedom += inverse * directions[k].length;
    });
    return { theta: withIntercept(slopes, measured, target), lambda, freedom };
  });
}

/** The place of the least value, refined by a parabola through its neighbours. Ties go to the later place. */
function lowestPoint(values: number[]): number {
  const least = Math.min(...values);
  const at = values.findLastIndex((value) => value <= least * (1 + 1e-12));
  const bend = values[at - 1] - 2 * values[at] + values[at + 1];
  return bend > 0 ? at + (values[at - 1] - values[at + 1]) / (2 * bend) : at;
}
