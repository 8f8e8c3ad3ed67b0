import { link, withHeap } from '@predictors/core';
import { squaresKernel } from '../kernels/generated/squares';
import { BLOCK_ROWS, type Problem } from './moments';
import { tabulate } from './vectors';

/** Σw·r·x for each input and then Σw·r, where r = y − θᵀx − intercept, with every sum in extended precision. */
export function preciseGradient(caller: string, { X, Y, weights }: Problem, target: number, theta: number[]): number[] {
  const { cols, data } = X;
  const block = Math.min(X.rows, BLOCK_ROWS);
  // Each has spare places for the sum of the residuals, and for the lane past an odd count.
  const [short, long] = [8 * cols + 24, 8 * block + 8];
  const sizes = [short * (block + 1), short, short, short, long, long] as const;
  return withHeap(caller, sizes, (heap, [raw, parameters, high, low, residuals, errors]) => {
    const { f64 } = heap;
    const { addPreciseDots } = link(heap, squaresKernel);
    const one = parameters + 8 * cols;
    f64.set(theta, parameters / 8);
    f64[one / 8] = 1;
    for (let start = 0; start < X.rows; start += block) {
      const rows = Math.min(block, X.rows - start);
      f64.set(data.subarray(start * cols, (start + rows) * cols), raw / 8);
      for (let i = 0; i < rows; i++) {
        f64[residuals / 8 + i] = -Y.data[(start + i) * Y.cols + target];
        f64[errors / 8 + i] = 0;
      }
      addPreciseDots(residuals, errors, raw, rows, cols, cols, 1, parameters);
      for (let i = 0; i < rows; i++) {
        const excess = f64[residuals / 8 + i] + theta[cols] + f64[errors / 8 + i];
        f64[residuals / 8 + i] = weights ? -excess * weights[start + i] : -excess;
      }
      addPreciseDots(high + 16, low + 16, raw, cols, 1, rows, cols, residuals);
      addPreciseDots(high, low, one, 1, 0, rows, 0, residuals);
    }
    return tabulate(cols + 1, (j) => f64[high / 8 + (j < cols ? j + 2 : 0)] + f64[low / 8 + (j < cols ? j + 2 : 0)]);
  });
}
