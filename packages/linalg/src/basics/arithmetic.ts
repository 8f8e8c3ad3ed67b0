import { checkValue, finite, type Table } from '@predictors/core';
import { checkResult, failShapes, type Like, like, readOperand } from '../checks/operands';
import { blank } from './matrix';

/** A + B, entry by entry. */
export function add<Input extends Table>(A: Input, B: Table): Like<Input> {
  return combine('add', A, B, 1);
}

/** A − B, entry by entry. */
export function subtract<Input extends Table>(A: Input, B: Table): Like<Input> {
  return combine('subtract', A, B, -1);
}

/** Every entry times `factor`. */
export function scale<Input extends Table>(A: Input, factor: number): Like<Input> {
  const source = readOperand('scale', 'A', A);
  checkValue('scale', 'factor', factor, finite);
  const result = blank(source.rows, source.cols);
  const { data } = result;
  for (let i = 0; i < data.length; i++) data[i] = factor * source.data[i];
  checkResult('scale', data, source);
  return like(A, result);
}

function combine<Input extends Table>(caller: string, left: Input, right: Table, sign: number): Like<Input> {
  const A = readOperand(caller, 'A', left);
  const B = readOperand(caller, 'B', right);
  if (A.rows !== B.rows || A.cols !== B.cols) failShapes(caller, A, B, 'they must have the same shape');
  const result = blank(A.rows, A.cols);
  const { data } = result;
  for (let i = 0; i < data.length; i++) data[i] = A.data[i] + sign * B.data[i];
  checkResult(caller, data, A, B);
  return like(left, result);
}
