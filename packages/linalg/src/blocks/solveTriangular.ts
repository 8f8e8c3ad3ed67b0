import { link } from '@predictors/core';
import { factorKernel } from '../kernels/generated/factor';
import { addProduct } from './addProduct';
import { addressOf, part, type View } from './view';

/**
 * B ← T⁻¹ B for one triangle of T, whose diagonal counts as ones if `unit`. B's rows are contiguous.
 * Halving leaves nearly all the work to products.
 */
export function solveTriangular(T: View, upper: boolean, unit: boolean, B: View): void {
  const n = T.rows;
  if (n <= 8 || n * B.cols <= 256 || B.rowStep === 1) {
    substitute(T, upper, unit, B);
    return;
  }
  const half = firstHalf(n);
  const first = upper ? half : 0;
  const second = half - first;
  const count = upper ? n - half : half;
  const solved = part(B, first, 0, count);
  const rest = part(B, second, 0, n - count);
  solveTriangular(part(T, first, first, count, count), upper, unit, solved);
  addProduct(rest, part(T, second, first, n - count, count), solved, -1);
  solveTriangular(part(T, second, second, n - count, n - count), upper, unit, rest);
}

/** A contiguous vector is solved along whichever of the triangle's steps is 1. */
function substitute(T: View, upper: boolean, unit: boolean, B: View): void {
  const { f64 } = T.heap;
  const { addLines, dot } = link(T.heap, factorKernel);
  const { rows: n, rowStep, cols } = B;
  for (let done = 0; done < n; done++) {
    const i = upper ? n - 1 - done : done;
    const row = B.at + i * rowStep;
    const solved = upper ? i + 1 : 0;
    const unsolved = upper ? 0 : i + 1;
    const factors = addressOf(T, i, solved);
    if (done && rowStep !== 1) addLines(8 * row, 0, addressOf(B, solved), rowStep, done, cols, factors, T.colStep, -1);
    else if (done && T.colStep === 1) f64[row] -= dot(factors, addressOf(B, solved), done);
    if (!unit) for (let j = 0; j < cols; j++) f64[row + j] /= f64[T.at + i * (T.rowStep + T.colStep)];
    if (rowStep === 1 && T.colStep !== 1) {
      addLines(addressOf(B, unsolved), 0, addressOf(T, unsolved, i), 0, 1, n - 1 - done, 8 * row, 0, -1);
    }
  }
}

/** About half of n, in whole tiles. */
export function firstHalf(n: number): number {
  return ((n + 7) >> 3) << 2;
}
