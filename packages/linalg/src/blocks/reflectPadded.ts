import type { Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { addProduct } from './addProduct';
import { copyOut, copyView } from './copy';
import { solveTriangular } from './solveTriangular';
import { clear, flip, part, type View } from './view';

/**
 * Q [B; 0] for a square B, where Q = I − Vᵀ S⁻¹ V is the product of all the reflectors V at once, so that the zeros
 * cost nothing. S and W are squares to work in, and `band` holds some rows of the result.
 */
export function reflectPadded(V: View, B: View, S: View, W: View, band: View): Matrix {
  const { rows: n, cols: m } = V;
  // A reflector is zero before its own place, so the first bands meet only some.
  const reflectorsAt = (i: number) => part(V, 0, i, Math.min(n, i + band.rows), Math.min(band.rows, m - i));
  clear(S);
  clear(W);
  for (let i = 0; i < m; i += band.rows) {
    const some = reflectorsAt(i);
    const { rows, cols } = some;
    addProduct(part(S, 0, 0, rows, rows), some, flip(some), 1, true);
    const height = Math.min(cols, n - i);
    if (height > 0) addProduct(part(W, 0, 0, rows), part(some, 0, 0, rows, height), part(B, i, 0, height));
  }
  solveTriangular(S, true, true, W);
  const result = blank(m, n);
  for (let i = 0; i < m; i += band.rows) {
    const some = reflectorsAt(i);
    const sums = part(band, 0, 0, some.cols);
    clear(sums);
    if (i < n) copyView(part(sums, 0, 0, Math.min(sums.rows, n - i)), part(B, i, 0, Math.min(sums.rows, n - i)));
    addProduct(sums, flip(some), part(W, 0, 0, some.rows), -1);
    copyOut(sums, result, i);
  }
  return result;
}
