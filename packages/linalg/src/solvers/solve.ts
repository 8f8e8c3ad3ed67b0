import { checkFinite, fail, type Matrix, readMatrix, type Table } from '@predictors/core';
import { identity } from '../basics/matrix';
import { toMatrix } from '../blocks/copy';
import { largest, unitOf } from '../blocks/scaling';
import { smallestSingularValue, solveTriangular, type Triangle } from '../blocks/solveTriangular';
import { type View, withViews } from '../blocks/view';
import { checkResult, failShapes, type Like, like } from '../checks/operands';
import { readSquare } from '../checks/square';
import { luInPlace } from './lu';

const FIX = '; lstsq() solves any system';

/**
 * The X with A X = B, for a square A, in 2n³/3 operations and 2n² more for each column of B. Rows and columns may be
 * in any units. It throws if A is singular to working precision.
 *
 * @example
 * solve([[2, 1], [1, 3]], [4, 7]); // Float64Array [1, 2]
 */
export function solve<Right extends Table>(A: Table, B: Right): Like<Right> {
  const square = readSquare('solve', A, FIX);
  return like(B, solveSquare('solve', square, readRightSide('solve', square, B)));
}

/** A⁻¹, in 8n³/3 operations. It throws if A is singular to working precision. */
export function inverse(A: Table): Matrix {
  const square = readSquare('inverse', A);
  return solveSquare('inverse', square, identity(square.rows));
}

export function readRightSide(caller: string, A: Matrix, input: Table): Matrix {
  const B = readMatrix(caller, 'B', input);
  if (A.rows !== B.rows) failShapes(caller, A, B, 'they must have the same number of rows');
  checkFinite(caller, 'B', B);
  return B;
}

function solveSquare(caller: string, A: Matrix, B: Matrix): Matrix {
  const n = A.rows;
  const shapes = [
    [n, n],
    [n, B.cols],
    [n, 1],
  ] as const;
  return withViews(caller, shapes, (LU, X, spare) => {
    const [columnFactors, size] = equilibrate(A, B, LU, X);
    luInPlace(LU, X);
    const factors: Triangle[] = [
      [LU, false, true],
      [LU, true, false],
    ];
    if (n && !(smallestSingularValue(factors, spare) > Number.EPSILON * size)) {
      fail(caller, `A is singular, or too nearly so for any digit of the answer to be right${FIX}`);
    }
    for (const [T, upper, unit] of factors) solveTriangular(T, upper, unit, X);
    const result = toMatrix(X);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < B.cols; j++) result.data[i * B.cols + j] *= columnFactors[i];
    }
    checkResult(caller, result.data);
    return result;
  });
}

/** Copies the system with its rows and then its columns scaled to about 1. Gives the columns' factors and the norm. */
function equilibrate({ rows: n, data }: Matrix, B: Matrix, LU: View, X: View): [number[], number] {
  const { f64 } = LU.heap;
  const sizes: number[] = new Array(n).fill(0);
  for (let i = 0; i < n; i++) {
    const factor = 1 / unitOf(largest(data, i * n, n));
    for (let j = 0; j < n; j++) {
      const value = factor * data[i * n + j];
      f64[LU.at + i * LU.rowStep + j] = value;
      if (Math.abs(value) > sizes[j]) sizes[j] = Math.abs(value);
    }
    for (let j = 0; j < B.cols; j++) f64[X.at + i * X.rowStep + j] = factor * B.data[i * B.cols + j];
  }
  const factors = sizes.map((size) => 1 / unitOf(size));
  let squares = 0;
  for (let i = 0; i < n; i++) {
    for (let j = 0, at = LU.at + i * LU.rowStep; j < n; j++, at++) {
      f64[at] *= factors[j];
      squares += f64[at] * f64[at];
    }
  }
  return [factors, Math.sqrt(squares)];
}
