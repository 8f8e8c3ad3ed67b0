import { checkFinite, fail, type Matrix, type Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { largest, unitOf } from '../blocks/scaling';
import { solveTriangular } from '../blocks/solveTriangular';
import { withViews } from '../blocks/view';
import { checkResult, failShapes, type Like, like, readOperand } from '../checks/operands';
import { readSquare } from '../checks/square';
import { tinySolve } from '../tiny/tinySolve';
import { isFarFromSingular } from './isFarFromSingular';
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
  return solveSquare('inverse', readSquare('inverse', A));
}

export function readRightSide(caller: string, A: Matrix, input: Table): Matrix {
  const B = readOperand(caller, 'B', input);
  if (A.rows !== B.rows) failShapes(caller, A, B, 'they must have the same number of rows');
  checkFinite(caller, 'B', B);
  return B;
}

/** Without B, the right side is the identity. */
function solveSquare(caller: string, A: Matrix, B?: Matrix): Matrix {
  // Scaling rows first misjudges a matrix whose column of large units holds zeros, so columns get a turn too.
  const X = tinySolve(A, B) ?? solveScaled(caller, A, B, false) ?? solveScaled(caller, A, B, true);
  if (!X) fail(caller, `A is singular, or too nearly so for any digit of the answer to be right${FIX}`);
  checkResult(caller, X.data);
  return X;
}

function solveScaled(caller: string, A: Matrix, B: Matrix | undefined, columnsFirst: boolean): Matrix | undefined {
  const { rows: n, data } = A;
  const { cols } = B ?? A;
  const shapes = [
    [n, n],
    [n, cols],
    [n, 1],
    [n, 1],
  ] as const;
  return withViews(caller, shapes, (LU, X, factors, spare) => {
    const { f64 } = LU.heap;
    for (let j = 0; j < n; j++) f64[factors.at + j] = columnsFirst ? 1 / unitOf(largest(data, j, n, n)) : 1;
    for (let i = 0; i < n; i++) {
      const row = LU.at + i * LU.rowStep;
      for (let j = 0; j < n; j++) f64[row + j] = data[i * n + j] * f64[factors.at + j];
      const factor = 1 / unitOf(largest(f64, row, n));
      for (let j = 0; j < n; j++) f64[spare.at + j] = Math.max(f64[spare.at + j], Math.abs((f64[row + j] *= factor)));
      if (B) for (let j = 0; j < cols; j++) f64[X.at + i * X.rowStep + j] = factor * B.data[i * cols + j];
      else f64[X.at + i * X.rowStep + i] = factor;
    }
    let squares = 0;
    for (let j = 0; j < n; j++) f64[factors.at + j] *= f64[spare.at + j] = 1 / unitOf(f64[spare.at + j]);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) squares += (f64[LU.at + i * LU.rowStep + j] *= f64[spare.at + j]) ** 2;
    }
    const size = Math.sqrt(squares);
    luInPlace(LU, X);
    if (n && !isFarFromSingular(LU, true, size, Number.EPSILON * size, spare)) return undefined;
    solveTriangular(LU, false, true, X);
    solveTriangular(LU, true, false, X);
    const result = blank(n, cols);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < cols; j++) result.data[i * cols + j] = f64[X.at + i * X.rowStep + j] * f64[factors.at + i];
    }
    return result;
  });
}
