import { link } from '@predictors/core';
import { substitutionKernel } from '../kernels/generated/substitution';
import { addProduct } from './addProduct';
import { addressOf, flip, part, type View } from './view';

/** One triangle of a square view. With `unit`, its diagonal counts as ones. */
export type Triangle = readonly [T: View, upper: boolean, unit: boolean];

/** B ← T⁻¹ B, where B's rows are contiguous. Halving leaves nearly all the work to products. */
export function solveTriangular(T: View, upper: boolean, unit: boolean, B: View): void {
  const n = T.rows;
  const { substituteRows, substituteVector } = link(T.heap, substitutionKernel);
  if (B.rowStep === 1) {
    substituteVector(addressOf(T), T.rowStep, T.colStep, n, +upper, +unit, addressOf(B));
  } else if (n <= 8 || n * B.cols <= 256) {
    substituteRows(addressOf(T), T.rowStep, T.colStep, n, +upper, +unit, addressOf(B), B.rowStep, B.cols);
  } else {
    const half = firstHalf(n);
    const [first, firstRows, second, secondRows] = upper ? [half, n - half, 0, half] : [0, half, half, n - half];
    const solved = part(B, first, 0, firstRows);
    const rest = part(B, second, 0, secondRows);
    solveTriangular(part(T, first, first, firstRows, firstRows), upper, unit, solved);
    addProduct(rest, part(T, second, first, secondRows, firstRows), solved, -1);
    solveTriangular(part(T, second, second, secondRows, secondRows), upper, unit, rest);
  }
}

/** About half of n, in whole tiles. */
export function firstHalf(n: number): number {
  return ((n + 7) >> 3) << 2;
}

/**
 * Estimates the smallest singular value of a product of triangles, from above, by one round of inverse iteration.
 * It is 0 or NaN where a diagonal holds a zero. `x` is a column to work in.
 */
export function smallestSingularValue(factors: readonly Triangle[], x: View): number {
  const { f64 } = x.heap;
  const length = () => {
    let squares = 0;
    for (let i = 0; i < x.rows; i++) squares += f64[x.at + i] ** 2;
    return Math.sqrt(squares);
  };
  // A start with no pattern, so that no matrix with one is orthogonal to it.
  for (let i = 0; i < x.rows; i++) f64[x.at + i] = Math.sin((i + 1) ** 2);
  for (const [T, upper, unit] of factors) solveTriangular(T, upper, unit, x);
  const before = length();
  for (const [T, upper, unit] of [...factors].reverse()) solveTriangular(flip(T), !upper, unit, x);
  return before / length();
}
