import { fail, link, type Matrix, type Table } from '@predictors/core';
import { copyIn, toMatrix } from '../blocks/copy';
import { largest, normalizeRows, unitOf } from '../blocks/scaling';
import { solveTriangular } from '../blocks/solveTriangular';
import { addressOf, withViews } from '../blocks/view';
import { checkResult, failShapes, type Like, like, readFinite } from '../checks/operands';
import { readSquare } from '../checks/square';
import { factorKernel } from '../kernels/generated/factor';
import { tinySolve } from '../tiny/tinySolve';
import { luInPlace } from './lu';
import { smallestSingularValue } from './smallestSingularValue';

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

/**
 * A⁻¹, in 8n³/3 operations. It throws if A is singular to working precision.
 *
 * @example
 * toRows(inverse([[2, 1], [1, 1]])); // [[1, -1], [-1, 2]]
 */
export function inverse(A: Table): Matrix {
  return solveSquare('inverse', readSquare('inverse', A));
}

export function readRightSide(caller: string, A: Matrix, input: Table): Matrix {
  const B = readFinite(caller, 'B', input);
  if (A.rows !== B.rows) failShapes(caller, A, B, 'they must have the same number of rows');
  return B;
}

/** Without B, the right side is the identity. */
function solveSquare(caller: string, A: Matrix, B?: Matrix): Matrix {
  const X = tinySolve(A, B) ?? solveInBestUnits(caller, A, B);
  checkResult(caller, X.data);
  return X;
}

/** How columns are scaled. No one way suits every pattern of zeros and units. */
type Columns = 'never' | 'before rows' | 'after rows';

/** Mixed units mislead the pivoting, so a doubtful result gets further tries. */
function solveInBestUnits(caller: string, A: Matrix, B?: Matrix): Matrix {
  const enough = 1e-4 / A.rows ** 2;
  let best = solveScaled(caller, A, B, 'never', enough);
  for (const columns of ['before rows', 'after rows'] as const) {
    if (best.margin > enough) break;
    const other = solveScaled(caller, A, B, columns, enough);
    if (other.margin > best.margin) best = other;
  }
  if (best.margin < Number.EPSILON) {
    fail(caller, `A is singular, or too nearly so for any digit of the answer to be right${FIX}`);
  }
  return best.X;
}

/** Solves with each row scaled to about 1. `margin` is about 1 / condition. */
function solveScaled(caller: string, A: Matrix, B: Matrix | undefined, columns: Columns, enough: number) {
  const { rows: n, data } = A;
  const { cols } = B ?? A;
  const shapes = [
    [n, n],
    [n, cols],
    [n, 1],
  ] as const;
  return withViews(caller, shapes, (LU, Y, spare) => {
    const { f64 } = LU.heap;
    const { dot } = link(LU.heap, factorKernel);
    copyIn(LU, A);
    const columnUnits: number[] = [];
    if (columns === 'after rows') normalizeRows(LU);
    for (let j = 0; columns !== 'never' && j < n; j++) {
      columnUnits.push(unitOf(largest(f64, LU.at + j, n, LU.rowStep)));
      for (let i = 0; i < n; i++) f64[LU.at + i * LU.rowStep + j] = data[i * n + j] / columnUnits[j];
    }
    const rowUnits = normalizeRows(LU);
    for (let i = 0; i < n; i++) {
      const row = Y.at + i * Y.rowStep;
      if (B) for (let j = 0; j < cols; j++) f64[row + j] = B.data[i * cols + j] / rowUnits[i];
      else f64[row + i] = 1 / rowUnits[i];
    }
    const size = Math.sqrt(dot(addressOf(LU), addressOf(LU), n * LU.rowStep));
    luInPlace(LU, Y);
    const margin = size && smallestSingularValue(LU, true, size, enough * size, spare) / size;
    solveTriangular(LU, false, true, Y);
    solveTriangular(LU, true, false, Y);
    const X = toMatrix(Y);
    for (let i = 0; i < columnUnits.length; i++) for (let j = 0; j < cols; j++) X.data[i * cols + j] /= columnUnits[i];
    return { X, margin };
  });
}
