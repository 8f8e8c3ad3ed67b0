import type { Matrix, Table } from '@predictors/core';
import { largest, unitOf } from '../blocks/scaling';
import { checkResult, failShapes, readOperand } from '../checks/operands';
import { sumOfProducts } from './sumOfProducts';

/** Σ aᵢbᵢ over two vectors of one length, or over all the entries of two matrices of one shape. */
export function dot(a: Table, b: Table): number {
  const A = readOperand('dot', 'A', a);
  const B = readOperand('dot', 'B', b);
  if (A.data.length !== B.data.length || (A.rows !== B.rows && !(isVector(A) && isVector(B)))) {
    failShapes('dot', A, B, 'they must have the same shape; multiply() gives a matrix product');
  }
  return checked('dot', sumOfProducts('dot', A.data, B.data), A, B);
}

/** The Euclidean length of a vector, or the Frobenius norm of a matrix. Its squares never overflow or vanish. */
export function norm(a: Table): number {
  const A = readOperand('norm', 'A', a);
  const squares = sumOfProducts('norm', A.data, A.data);
  if (squares > 1e-280 && squares < Infinity) return Math.sqrt(squares);
  const unit = unitOf(largest(A.data));
  const scaled = A.data.map((x) => x / unit);
  return checked('norm', unit * Math.sqrt(sumOfProducts('norm', scaled, scaled)), A);
}

function isVector({ rows, cols }: Matrix): boolean {
  return rows === 1 || cols === 1;
}

function checked(caller: string, result: number, A: Matrix, B?: Matrix): number {
  if (!Number.isFinite(result)) checkResult(caller, Float64Array.of(result), A, B);
  return result;
}
