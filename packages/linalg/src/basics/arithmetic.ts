import { checkValue, finite, type Table } from '@predictors/core';
import { checkResult, failShapes, type Like, like, readOperand } from '../checks/operands';
import { blank } from './matrix';

/** Many short loops are compiled better than one long one. */
const RUN = 4096;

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
  for (let start = 0; start < data.length; start += RUN) {
    if (!scaleRun(data, source.data, factor, start, Math.min(start + RUN, data.length)))
      checkResult('scale', data, source);
  }
  return like(A, result);
}

function combine<Input extends Table>(caller: string, left: Input, right: Table, sign: number): Like<Input> {
  const A = readOperand(caller, 'A', left);
  const B = readOperand(caller, 'B', right);
  if (A.rows !== B.rows || A.cols !== B.cols) failShapes(caller, A, B, 'they must have the same shape');
  const result = blank(A.rows, A.cols);
  const { data } = result;
  for (let start = 0; start < data.length; start += RUN) {
    if (!addRun(data, A.data, B.data, sign, start, Math.min(start + RUN, data.length))) checkResult(caller, data, A, B);
  }
  return like(left, result);
}

// Both stop at a result that is not finite, and say whether they reached the end.
function scaleRun(out: Float64Array, x: Float64Array, factor: number, start: number, end: number): boolean {
  for (let i = start; i < end; i++) {
    const value = factor * x[i];
    out[i] = value;
    if (value - value !== 0) return false;
  }
  return true;
}

function addRun(
  out: Float64Array,
  x: Float64Array,
  y: Float64Array,
  sign: number,
  start: number,
  end: number,
): boolean {
  for (let i = start; i < end; i++) {
    const value = x[i] + sign * y[i];
    out[i] = value;
    if (value - value !== 0) return false;
  }
  return true;
}
