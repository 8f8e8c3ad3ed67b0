import { checkFinite, type Matrix } from '@predictors/core';
import { moments } from './moments';
import { orthogonalize } from './orthogonalize';
import { addMultiple, dot, tabulate, vector, zeroVector } from './vectors';
import { HARMLESS } from './whiten';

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
  const transposed = { X: fromEntries(cols, rows, (j, i) => lines[i][j]), Y: fromEntries(cols, 0, () => 0) };
  const measured = moments(caller, transposed, false);
  const sound = orthogonalize(caller, transposed, false, measured).filter(({ sound }) => sound);
  const shares = sound.map(({ combination, pivot }) =>
    vector(combination.length, (i) => combination[i] / pivot ** 0.5),
  );
  const addIntercept = (theta: number[], narrow: number[]) => [...theta, narrow[sound.length] - dot(origin, theta)];
  // Rows that are far from dependent have their coordinates in their scatter matrix, and need no basis written out.
  if (!sound.some(({ growth }) => growth > HARMLESS)) {
    return {
      // A row is orthogonal to the directions that later rows add.
      X: fromEntries(rows, sound.length, (i, k) =>
        shares[k].length > i + 1 ? 0 : dot(shares[k], measured.scatter[i]),
      ),
      expand: (narrow) => addIntercept(combine(lines, combine(shares, narrow.slice(0, -1), rows), cols), narrow),
    };
  }
  const basis = shares.map((share) => combine(lines, share, cols));
  const { scatter } = moments(
    caller,
    { ...transposed, Y: fromEntries(cols, basis.length, (j, k) => basis[k][j]) },
    false,
  );
  return {
    X: fromEntries(rows, basis.length, (i, k) => scatter[rows + k][i]),
    expand: (narrow) => addIntercept(combine(basis, narrow.slice(0, -1), cols), narrow),
  };
}

function combine(vectors: number[][], shares: number[], length: number): number[] {
  const sum = zeroVector(length);
  for (let i = 0; i < shares.length; i++) addMultiple(sum, shares[i], vectors[i]);
  return sum;
}

export function fromEntries(rows: number, cols: number, entry: (row: number, column: number) => number): Matrix {
  const data = new Float64Array(rows * cols);
  for (let i = 0, at = 0; i < rows; i++) for (let j = 0; j < cols; j++) data[at++] = entry(i, j);
  return { rows, cols, data };
}
