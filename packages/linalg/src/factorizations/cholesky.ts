import { fail, type Matrix, type Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { copyIn, copyOut } from '../blocks/copy';
import { flip, withViews } from '../blocks/view';
import { readSymmetric } from '../checks/square';
import { choleskyInPlace, factorSmall } from './choleskyInPlace';

/**
 * The lower triangular L with L Lᵀ = A, for a symmetric positive definite A, in n³/3 operations.
 *
 * @example
 * toRows(cholesky([[4, 2], [2, 10]])); // [[2, 0], [1, 3]]
 */
export function cholesky(A: Table): Matrix {
  const source = readSymmetric('cholesky', A);
  const n = source.rows;
  const L = blank(n, n);
  const factored = n <= 40 ? factorSmall(source.data, L.data, 0, n, 1, n) : factorLarge(source, L);
  if (factored < n) {
    fail('cholesky', `A is not positive definite, as row ${factored} shows; add to its diagonal, or use solve()`);
  }
  return L;
}

function factorLarge(A: Matrix, L: Matrix): number {
  const n = A.rows;
  return withViews('cholesky', [[n, n]], (U) => {
    copyIn(U, A);
    const factored = choleskyInPlace(U);
    copyOut(flip(U), L);
    for (let i = 1; i < n; i++) L.data.fill(0, (i - 1) * n + i, i * n);
    return factored;
  });
}
