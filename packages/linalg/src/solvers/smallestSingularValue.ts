import { link } from '@predictors/core';
import { solveTriangular } from '../blocks/solveTriangular';
import { addressOf, flip, type View } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';

/**
 * Estimates the smallest singular value of T's upper triangle, which with `lower` is multiplied by its unit lower one.
 * It is 0 if the diagonal holds a zero, and may be any lower bound that is above `enough`.
 * `size` is at least that matrix's norm, and `x` is a column to work in.
 */
export function smallestSingularValue(T: View, lower: boolean, size: number, enough: number, x: View): number {
  const { f64 } = x.heap;
  const n = T.rows;
  // The determinant settles most small matrices at once: the other singular values cannot make up more of it
  // than they would if they were equal (Hong and Pan).
  const typical = size / Math.sqrt(n - 1 || 1);
  let bound = typical;
  for (let i = 0; i < n; i++) bound *= Math.abs(f64[T.at + i * T.rowStep + i]) / typical;
  if (bound > enough && bound < Infinity) return bound;

  // One round of inverse iteration, from a start with no pattern, so that no matrix with one is orthogonal to it.
  const { dot } = link(x.heap, factorKernel);
  for (let i = 0; i < n; i++) f64[x.at + i] = Math.sin((i + 1) ** 2);
  if (lower) solveTriangular(T, false, true, x);
  solveTriangular(T, true, false, x);
  const before = dot(addressOf(x), addressOf(x), n);
  solveTriangular(flip(T), false, false, x);
  if (lower) solveTriangular(flip(T), true, true, x);
  return Math.sqrt(before / dot(addressOf(x), addressOf(x), n)) || 0;
}
