import { fail, isList, type Matrix, type Numbers, readMatrix, type Table } from '@predictors/core';
import { readSmallRows } from './readSmallRows';

/** A list gives a list, and rows or a matrix give a matrix. */
export type Like<Input extends Table> = Input extends Numbers ? Float64Array : Matrix;

/** A result in the form of the input that it answers to. */
export function like<Input extends Table>(input: Input, result: Matrix): Like<Input> {
  return (isList(input) && !isList(input[0]) ? result.data : result) as Like<Input>;
}

/** As `readMatrix`, but an empty list has no columns either. The result must never be handed to the user. */
export function readOperand(caller: string, name: string, input: Table): Matrix {
  return (Array.isArray(input) && readSmallRows(input)) || readMatrix(caller, name, input);
}

export function readFinite(caller: string, name: string, input: Table): Matrix {
  const matrix = readOperand(caller, name, input);
  checkEntries(caller, name, matrix);
  return matrix;
}

export function failShapes(caller: string, A: Matrix, B: Matrix, need: string): never {
  fail(caller, `A is ${A.rows} × ${A.cols} and B is ${B.rows} × ${B.cols}, but ${need}`);
}

/** Refuses a result that is not finite, and names the entry of A or B that caused it, if one did. */
export function checkResult(caller: string, data: Float64Array, A?: Matrix, B?: Matrix): void {
  if (firstNotFinite(data) < 0) return;
  if (A) checkEntries(caller, 'A', A);
  if (B) checkEntries(caller, 'B', B);
  fail(caller, 'the result is too large for a double; rescale the input');
}

/** Core's `checkFinite` without its advice on missing values, for which `multiply` has no bytes to spare. */
function checkEntries(caller: string, name: string, { cols, data }: Matrix): void {
  const at = firstNotFinite(data);
  if (at < 0) return;
  fail(caller, `${name} row ${Math.floor(at / cols)}, column ${at % cols} is ${data[at]}; it must be finite`);
}

function firstNotFinite(data: Float64Array): number {
  for (let i = 0; i < data.length; i++) if (data[i] - data[i] !== 0) return i;
  return -1;
}
