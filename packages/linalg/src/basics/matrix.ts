import { checkValue, fail, type Matrix, type Table, wholeNumber } from '@predictors/core';
import { copy } from '../blocks/copy';
import { readOperand } from '../checks/operands';

/** A new matrix from rows, from a list (as one column) or from another matrix. */
export function matrix(values: Table): Matrix {
  const { rows, cols, data } = readOperand('matrix', 'values', values);
  return { rows, cols, data: data.slice() };
}

/** A matrix of zeros, square unless `cols` is given. */
export function zeros(rows: number, cols = rows): Matrix {
  checkValue('zeros', 'rows', rows, wholeNumber(0));
  checkValue('zeros', 'cols', cols, wholeNumber(0));
  return blank(rows, cols);
}

/** The identity matrix with `size` rows. */
export function identity(size: number): Matrix {
  checkValue('identity', 'size', size, wholeNumber(0));
  const result = blank(size, size);
  for (let i = 0; i < size; i++) result.data[i * size + i] = 1;
  return result;
}

/** Plain arrays, one for each row. */
export function toRows(A: Table): number[][] {
  const { rows, cols, data } = readOperand('toRows', 'A', A);
  const result: number[][] = [];
  for (let i = 0; i < rows; i++) {
    const row: number[] = [];
    for (let j = 0; j < cols; j++) row.push(data[i * cols + j]);
    result.push(row);
  }
  return result;
}

/** Aᵀ, as a new matrix. */
export function transpose(A: Table): Matrix {
  const { rows, cols, data } = readOperand('transpose', 'A', A);
  const result = blank(cols, rows);
  copy(rows, cols, result.data, 0, 1, rows, data, 0, cols, 1);
  return result;
}

/** `zeros`, for a shape that is known to be whole numbers. */
export function blank(rows: number, cols: number): Matrix {
  if (rows * cols > 2 ** 30) fail('matrix', `${rows} × ${cols} needs over 8 GiB`);
  return { rows, cols, data: new Float64Array(rows * cols) };
}
