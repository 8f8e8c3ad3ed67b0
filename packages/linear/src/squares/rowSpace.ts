import { checkFinite, type Matrix } from '@predictors/core';
import { moments } from './moments';
import { orthogonalize } from './orthogonalize';
import { addMultiple, dot, tabulate, zeroVector } from './vectors';

/**
 * A table with more columns than rows, in the coordinates of an orthonormal basis of its rows. A rotation changes
 * neither the fit nor ‖θ‖, so `expand` takes the narrow table's solution to the wide one's, in time rows² · columns.
 */
export function rowSpace(
  caller: string,
  X: Matrix,
  centred: boolean,
): { X: Matrix; expand: (theta: number[]) => number[] } {
  checkFinite(caller, 'X', X);
  const { rows, cols, data } = X;
  // Differences from one row span the same space as differences from the mean, and are not rounded by it.
  const origin = tabulate(cols, (j) => (centred ? data[j] : 0));
  const lines = tabulate(rows, (i) => origin.map((x, j) => data[i * cols + j] - x));
  const transposed = { X: fromEntries(cols, rows, (j, i) => lines[i][j]), Y: fromEntries(cols, 0, () => 0) };
  const basis = orthogonalize(caller, transposed, false, moments(caller, transposed, false))
    .filter(({ sound }) => sound)
    .map(({ combination, pivot }) => combine(lines, combination, cols).map((x) => x / Math.sqrt(pivot)));
  return {
    X: fromEntries(rows, basis.length, (i, k) => dot(lines[i], basis[k])),
    expand(narrow) {
      const theta = combine(basis, narrow.slice(0, -1), cols);
      return [...theta, narrow[basis.length] - dot(origin, theta)];
    },
  };
}

export function fromEntries(rows: number, cols: number, entry: (row: number, column: number) => number): Matrix {
  return { rows, cols, data: new Float64Array(rows * cols).map((_, at) => entry(Math.floor(at / cols), at % cols)) };
}

function combine(vectors: number[][], shares: number[], length: number): number[] {
  const sum = zeroVector(length);
  for (let i = 0; i < shares.length; i++) addMultiple(sum, shares[i], vectors[i]);
  return sum;
}
