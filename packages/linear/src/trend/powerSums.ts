import { link, withHeap } from '@predictors/core';
import { powersKernel } from '../kernels/generated/powers';
import { tabulate } from '../squares/vectors';
import type { Axis } from './axis';
import { addProduct, type Doubled } from './doubled';

/** With t and u the centred, scaled x and y: Σwtᵏ up to twice the degree, Σwutᵏ up to the degree, and Σwu². */
export interface PowerSums {
  readonly t: Doubled[];
  readonly ut: Doubled[];
  readonly uu: Doubled;
}

/** The kernel's distance between the lists of a block. */
const LIST = 256;

/** In doubled precision, which lets the normal equations stand a condition number of 1e12. `quick` keeps 23 digits, and takes no weights. */
export function powerSums(
  x: Axis,
  y: Axis,
  weights: Float64Array | undefined,
  degree: number,
  quick: boolean,
): PowerSums {
  const rows = x.values.length;
  const [factor, term] = [32 * LIST, 16 * LIST];
  const sizes = [factor, factor, term, term, 32 * (3 * degree + 3)] as const;
  return withHeap('trend', sizes, (heap, [t, u, start, product, sums]) => {
    const { f64 } = heap;
    const kernel = link(heap, powersKernel);
    const multiplyAndSum = quick ? kernel.multiplyAndSumQuickly : kernel.multiplyAndSum;
    for (let first = 0; first < rows; first += LIST) {
      const count = Math.min(LIST, rows - first);
      const prepare = (at: number, values: Float64Array, centre: number, scale: number) => {
        // The lane past an odd count gets a factor of 0.
        f64[at / 8 + count] = centre;
        f64.set(values.subarray(first, first + count), at / 8);
        kernel.prepareFactor(at, count, centre, scale);
      };
      let sum = sums - 32;
      const next = (to: number, from: number, by: number) => {
        sum += 32;
        multiplyAndSum(sum, to, from, by, count);
      };
      f64.fill(0, start / 8, start / 8 + 2 * LIST).fill(1, start / 8, start / 8 + count);
      if (weights) {
        prepare(t, weights, 0, 1);
        next(start, start, t);
      } else {
        sum += 32;
        f64[sum / 8] += count;
      }
      prepare(t, x.values, x.centre, x.scale);
      prepare(u, y.values, y.centre, y.scale);
      for (let k = 0; k < 2 * degree; k++) next(product, k ? product : start, t);
      next(start, start, u);
      for (let k = 0; k < degree; k++) next(product, k ? product : start, t);
      next(product, start, u);
    }
    const totals = tabulate(3 * degree + 3, (k) => {
      const at = sums / 8 + 4 * k;
      return addProduct([f64[at], f64[at + 2]], [f64[at + 1], f64[at + 3]], [1, 0]);
    });
    return { t: totals, ut: totals.slice(2 * degree + 1), uu: totals[3 * degree + 2] };
  });
}
