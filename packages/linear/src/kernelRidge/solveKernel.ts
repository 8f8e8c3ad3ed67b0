import { link, type Matrix } from '@predictors/core';
import { solveTriangular } from '@predictors/linalg/blocks/solveTriangular';
import { addressOf, clear, flip, part, type View, withViews } from '@predictors/linalg/blocks/view';
import { choleskyInPlace, solveCholesky } from '@predictors/linalg/factorizations/choleskyInPlace';
import { bumpsKernel } from '../kernels/generated/bumps';
import { WIDTH } from './kernelRidgeModel';

/** X is in the units of σ, and Y is centred. */
export interface KernelProblem {
  readonly X: Matrix;
  readonly Y: Matrix;
  readonly weights: Float64Array;
}

const BAND = 64;

/**
 * Solves (K + λW⁻¹)α = y for one target after another, or gives nothing if rounding makes the matrix singular.
 * It adds the diagonal of that matrix's inverse to `diagonal`, if there is one.
 */
export function solveKernel(
  { X: { rows, cols, data }, Y, weights }: KernelProblem,
  sigma: number,
  lambda: number,
  diagonal?: Float64Array,
): Float64Array | undefined {
  const shapes = [
    [rows + 1, rows + 7],
    [cols, rows],
    [1, cols],
    [rows, 1],
    [rows, BAND],
  ] as const;
  return withViews('kernelRidge', shapes, (room, lines, x, column, band) => {
    const { f64 } = room.heap;
    const { bumps } = link(room.heap, bumpsKernel);
    const K = part(room, 0, 0, rows, rows);
    for (let i = rows; i--;) {
      for (let j = 0; j < cols; j++)
        f64[x.at + j] = f64[lines.at + j * lines.rowStep + i] = data[i * cols + j] / (WIDTH * sigma);
      bumps(addressOf(K, i, i), addressOf(x), 1, cols, addressOf(lines, 0, i), rows - i, lines.rowStep);
      f64[addressOf(K, i, i) / 8] += lambda / weights[i];
    }
    if (choleskyInPlace(K) < rows) return undefined;

    const alpha = new Float64Array(Y.data.length);
    for (let k = 0; k < Y.cols; k++) {
      for (let i = 0; i < rows; i++) f64[column.at + i] = Y.data[i * Y.cols + k];
      solveCholesky(K, column);
      alpha.set(f64.subarray(column.at, column.at + rows), k * rows);
    }
    if (diagonal) addInverseDiagonal(K, band, diagonal);
    return alpha;
  });
}

/** Sums the squares of each column of U⁻ᵀ, which is triangular, so each band of columns starts lower down. */
function addInverseDiagonal(U: View, band: View, diagonal: Float64Array): void {
  const { f64 } = U.heap;
  for (let first = 0; first < U.rows; first += BAND) {
    const B = part(band, 0, 0, U.rows - first, Math.min(BAND, U.rows - first));
    clear(B);
    for (let j = 0; j < B.cols; j++) f64[B.at + j * B.rowStep + j] = 1;
    solveTriangular(flip(part(U, first, first)), false, false, B);
    for (let i = 0; i < B.rows; i++) {
      for (let j = 0; j < B.cols; j++) diagonal[first + j] += f64[B.at + i * B.rowStep + j] ** 2;
    }
  }
}
