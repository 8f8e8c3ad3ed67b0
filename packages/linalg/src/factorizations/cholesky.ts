import { fail, type Matrix, type Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { copyIn, copyOut } from '../blocks/copy';
import { flip, part, type View, withViews } from '../blocks/view';
import { readSymmetric } from '../checks/square';
import { choleskyInPlace } from './choleskyInPlace';

const BAND = 64;

/**
 * The lower triangular L with L Lᵀ = A, for a symmetric positive definite A, in n³/3 operations.
 *
 * @example
 * toRows(cholesky([[4, 2], [2, 10]])); // [[2, 0], [1, 3]]
 */
export function cholesky(A: Table): Matrix {
  const source = readSymmetric('cholesky', A);
  const n = source.rows;
  return withViews('cholesky', [[n, n]], (U) => {
    // Only one triangle goes in and out, since touching fresh memory costs more than copying.
    for (let i = 0; i < n; i += BAND) copyIn(band(U, i), source, i, i);
    const factored = choleskyInPlace(U);
    if (factored < n) {
      fail('cholesky', `A is not positive definite, as row ${factored} shows; add to its diagonal, or use solve()`);
    }
    const L = blank(n, n);
    for (let i = 0; i < n; i += BAND) copyOut(flip(band(U, i)), L, i, i);
    for (let i = 0; i < n; i++) {
      for (let j = i + 1; j < Math.min(i + BAND, n); j++) L.data[i * n + j] = 0;
    }
    return L;
  });
}

function band(U: View, first: number): View {
  return part(U, first, first, Math.min(BAND, U.rows - first));
}
