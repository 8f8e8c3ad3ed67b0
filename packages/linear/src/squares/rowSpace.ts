import { checkFinite, type Matrix } from '@predictors/core';
import { moments } from './moments';
import { orthogonalize } from './orthogonalize';
import { addMultiple, dot, tabulate, vector, zeroVector } from './vectors';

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
  const origin = vector(cols, (j) => (centred ? data[j] : 0));
  const lines = tabulate(rows, (i) => vector(cols, (j) => data[i * cols + j] - origin[j]));
  const combine = (vectors: number[][], shares: number[], scale: number) => {
    const sum = zeroVector(cols);
    for (let i = 0; i < shares.length; i++) addMultiple(sum, scale * shares[i], vectors[i]);
    return sum;
  };
  const transposed = { X: fromEntries(cols, rows, (j, i) => lines[i][j]), Y: fromEntries(cols, 0, () => 0) };
  const basis = orthogonalize(caller, transposed, false, moments(caller, transposed, false))
    .filter(({ sound }) => sound)
    .map(({ combination, pivot }) => combine(lines, combination, pivot ** -0.5));
  const { scatter } = moments(
    caller,
    { ...transposed, Y: fromEntries(cols, basis.length, (j, k) => basis[k][j]) },
    false,
  );
  return {
    X: fromEntries(rows, basis.length, (i, k) => scatter[rows + k][i]),
    expand(narrow) {
      const theta = combine(basis, narrow.slice(0, -1), 1);
      return [...theta, narrow[basis.length] - dot(origin, theta)];
    },
  };
}

export function fromEntries(rows: number, cols: number, entry: (row: number, column: number) => number): Matrix {
  const data = new Float64Array(rows * cols);
  for (let i = 0, at = 0; i < rows; i++) for (let j = 0; j < cols; j++) data[at++] = entry(i, j);
  return { rows, cols, data };
}
