import type { Matrix } from './contract';
import { fail, isList, show } from './errors';

/**
 * Any numeric input as a matrix. It may share the input's memory, so never write to it or keep it.
 * `null` and `undefined` become NaN.
 */
export function readMatrix(caller: string, name: string, input: unknown): Matrix {
  if (!isList(input)) {
    const { rows, cols, data } = (input ?? {}) as Matrix;
    if (isList(data) && rows >>> 0 === rows && cols >>> 0 === cols && data.length === rows * cols) {
      return { rows, cols, data: readNumbers(caller, name, data) };
    }
    fail(
      caller,
      `${name} must be a list or { rows, cols, data } of rows × cols numbers, not ${show(input)}`,
      TypeError,
    );
  }
  const rows = input.length;
  if (!isList(input[0])) return { rows, cols: 1, data: readNumbers(caller, name, input) };
  const cols = input[0].length;
  const data = new Float64Array(rows * cols);
  for (let i = 0, at = 0; i < rows; i++) {
    const row = input[i];
    if (!isList(row) || row.length !== cols) {
      fail(caller, `${name} row ${i} is ${show(row)}, but row 0 has ${cols} numbers`, TypeError);
    }
    for (let j = 0; j < cols; j++) {
      const value = row[j];
      data[at++] = typeof value === 'number' ? value : missing(caller, name, value, i, j);
    }
  }
  return { rows, cols, data };
}

/** A list as doubles. It may be the input itself. */
export function readNumbers(caller: string, name: string, input: ArrayLike<unknown>): Float64Array {
  if (input instanceof Float64Array) return input;
  const data = new Float64Array(input.length);
  for (let i = 0; i < data.length; i++) {
    const value = input[i];
    data[i] = typeof value === 'number' ? value : missing(caller, name, value, i, 0);
  }
  return data;
}

/** NaN for an absent value; anything else that is not a number is an error. */
export function missing(caller: string, name: string, value: unknown, row: number, column: number): number {
  if (value === null || value === undefined) return NaN;
  const fix = name === 'X' ? '; records and text go through encode()' : '';
  fail(caller, `${name} row ${row}, column ${column} is ${show(value)}, not a number${fix}`, TypeError);
}
