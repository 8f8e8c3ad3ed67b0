import type { Matrix } from './contract';
import { isList } from './errors';
import { readMatrix } from './readMatrix';

export function takeMatrixRows(
  { cols, data }: Matrix,
  rows: ArrayLike<number>,
  taken = new Float64Array(rows.length * cols),
): Matrix {
  for (let i = 0, at = 0; i < rows.length; i++) {
    for (let j = 0, from = rows[i] * cols; j < cols; j++) taken[at++] = data[from++];
  }
  return { rows: rows.length, cols, data: taken };
}

/** The number of rows of any input: a matrix, numbers, records or texts. */
export function countRows(caller: string, name: string, input: unknown): number {
  return isList(input) ? input.length : readMatrix(caller, name, input).rows;
}

/** Some rows of any input, in the same form. */
export function takeRows<In>(input: In, rows: ArrayLike<number>): In {
  if (!isList(input)) return { ...input, ...takeMatrixRows(input as Matrix, rows) };
  const List = Array.isArray(input) ? Array : (input.constructor as ArrayConstructor);
  const taken = new List(rows.length);
  for (let i = 0; i < rows.length; i++) taken[i] = input[rows[i]];
  return taken as In;
}
