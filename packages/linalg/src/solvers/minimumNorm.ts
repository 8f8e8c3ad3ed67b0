import { link, type Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { copyIn, copyView, toMatrix } from '../blocks/copy';
import { applyReflectors, triangularize, workShape } from '../blocks/reflectors';
import { largest, normalizeRows, unitOf } from '../blocks/scaling';
import { solveTriangular } from '../blocks/solveTriangular';
import { addressOf, flip, part, type View, withViews } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';
import { pivotedQr } from './pivotedQr';
import { smallestSingularValue } from './smallestSingularValue';

export interface Solution {
  readonly X: Matrix;
  readonly rank: number;
}

/** Rounding alone can leave a quarter of this share of a dependent column unexplained, if the columns are constant. */
function defaultTolerance({ rows, cols }: Matrix): number {
  return 128 * Number.EPSILON * Math.sqrt(Math.max(rows, cols));
}

/** `lstsq`, unchecked, and the rank that it found. */
export function minimumNorm(caller: string, A: Matrix, B: Matrix, tolerance = defaultTolerance(A)): Solution {
  const { rows: m, cols: n } = A;
  if (!m || !n) return { X: blank(n, B.cols), rank: 0 };
  const X = m < n && solveIndependentRows(caller, A, B, tolerance);
  if (X) return { X, rank: m };
  const size = Math.min(m, n);
  const total = n + B.cols;
  const shapes = [[total, m], [size, total], [size, 1], workShape(total)] as const;
  return withViews(caller, shapes, (lines, R, spare, work) => {
    copyIn(flip(part(lines, 0, 0, n)), A);
    copyIn(flip(part(lines, n, 0)), B);
    const units = normalizeLengths(lines);
    triangularize(lines, R, work);
    if (m < n || !clearlyIndependent(part(R, 0, 0, n, n), spare, tolerance)) {
      return solveDependent(caller, R, n, units, tolerance, lines);
    }
    solveTriangular(part(R, 0, 0, n, n), true, false, part(R, 0, n));
    const X = toMatrix(part(R, 0, n));
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < B.cols; j++) X.data[i * B.cols + j] *= units[n + j] / units[i];
    }
    return { X, rank: n };
  });
}

/** Scales each line to a length from 1 to 2, so that the rank does not depend on units. Gives the units. */
function normalizeLengths(lines: View): number[] {
  const { dot, scaleLine } = link(lines.heap, factorKernel);
  return normalizeRows(lines).map((unit, j) => {
    const line = addressOf(lines, j);
    const length = Math.min(unitOf(Math.sqrt(dot(line, line, lines.cols))), 2 ** 1023 / unit);
    scaleLine(line, lines.cols, 1 / length);
    return unit * length;
  });
}

/** The margin allows for the estimate's error. Whatever is near the tolerance is left to pivoting. */
function clearlyIndependent(R: View, spare: View, tolerance: number): boolean {
  const floor = 1000 * tolerance;
  return smallestSingularValue(R, false, 2 * Math.sqrt(R.rows), floor, spare) > floor;
}

/** With Aᵀ = Q R, the shortest solution is Q R⁻ᵀ B. Gives nothing unless A's rows are well conditioned. */
function solveIndependentRows(caller: string, A: Matrix, B: Matrix, tolerance: number): Matrix | undefined {
  const { rows: m, cols: n } = A;
  const shapes = [[m, n], [m, m], [m, B.cols], [B.cols, n], [m, 1], workShape(Math.max(m, B.cols))] as const;
  return withViews(caller, shapes, (lines, R, Y, X, spare, work) => {
    copyIn(lines, A);
    const units = normalizeLengths(lines);
    triangularize(lines, R, work);
    // Columns in very different units look like dependent rows here, and would lose digits.
    if (!clearlyIndependent(R, spare, Math.max(tolerance, 1e-7))) return undefined;
    copyIn(Y, { ...B, data: B.data.map((value, at) => value / units[Math.floor(at / B.cols)]) });
    solveTriangular(flip(R), false, false, Y);
    copyView(part(X, 0, 0, B.cols, m), flip(Y));
    applyReflectors(lines, X, work);
    return toMatrix(flip(X));
  });
}

/** Finds independent columns among the first n of R by pivoting, and writes every other column in their terms. */
function solveDependent(caller: string, R: View, n: number, units: number[], tolerance: number, spare: View): Solution {
  const { f64 } = R.heap;
  const lines = part(spare, 0, 0, R.cols, R.rows);
  copyView(lines, flip(R));
  const { rank, lineOrder } = pivotedQr(lines, n, tolerance, R);
  const targets = R.cols - n;
  if (!rank || !targets) return { X: blank(n, targets), rank };
  const terms = part(R, 0, 0, rank);
  copyView(terms, flip(part(lines, 0, 0, R.cols, rank)));
  solveTriangular(part(terms, 0, 0, rank, rank), true, false, part(terms, 0, rank));

  // Every solution has [I W] x = z in the scaled units. These are the same equations in the data's units.
  const equations = blank(rank, n);
  const values = blank(rank, targets);
  for (let i = 0; i < rank; i++) {
    const row = terms.at + i * terms.rowStep;
    equations.data[i * n + i] = units[lineOrder[i]];
    for (let j = rank; j < n; j++) {
      // Rounding noise in a column of large units would pass for a real share in one of small units.
      if (Math.abs(f64[row + j]) > tolerance) equations.data[i * n + j] = f64[row + j] * units[lineOrder[j]];
    }
    const unit = unitOf(largest(equations.data, i * n, n));
    for (let j = 0; j < n; j++) equations.data[i * n + j] /= unit;
    for (let j = 0; j < targets; j++) values.data[i * targets + j] = f64[row + n + j] * (units[n + j] / unit);
  }
  return { X: solveGraded(caller, equations, values, lineOrder), rank };
}

/** The shortest solution of independent equations whose unknowns differ widely in scale. Unknown j is row `order[j]`. */
function solveGraded(caller: string, A: Matrix, B: Matrix, order: number[]): Matrix {
  const { rows: m, cols: n } = A;
  const shapes = [[m, n], [m, n], [m, B.cols], [B.cols, n], workShape(Math.max(m, B.cols))] as const;
  return withViews(caller, shapes, (lines, V, Y, X, work) => {
    copyIn(lines, A);
    const { rank, lineOrder, placeOrder } = pivotedQr(lines, m, 0, V);
    for (let i = 0; i < rank; i++) copyIn(part(Y, i, 0, 1), B, lineOrder[i]);
    solveTriangular(part(lines, 0, 0, rank, rank), false, false, part(Y, 0, 0, rank));
    copyView(part(X, 0, 0, B.cols, m), flip(Y));
    applyReflectors(V, X, work);
    const result = blank(n, B.cols);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < B.cols; j++)
        result.data[order[placeOrder[i]] * B.cols + j] = X.heap.f64[X.at + j * X.rowStep + i];
    }
    return result;
  });
}
