import { checkFinite, fail, link, type Matrix, withHeap } from '@predictors/core';
import { squaresKernel } from '../kernels/generated/squares';
import { tabulate, zeroVector } from './vectors';

export const BLOCK_ROWS = 128;

export interface Problem {
  readonly X: Matrix;
  readonly Y: Matrix;
  readonly weights?: Float64Array | undefined;
}

/** Weighted moments of the columns of X and then Y. */
export interface Moments {
  /** The sum of the weights. */
  readonly total: number;
  /** What was taken from each column before any sum: its value in the heaviest row, so a constant column is exactly 0. */
  readonly shift: number[];
  /** Each mean less its shift. The two are kept apart because their sum rounds. */
  readonly offset: number[];
  /** Σw(a − ā)(b − b̄), as a lower triangle: row k has k + 1 entries. */
  readonly scatter: number[][];
  /** Σw(a − shift)², which sets the rounding error of `scatter`. */
  readonly squares: number[];
  /** About Σwa², which sets the rounding error of the data itself. */
  readonly magnitudes: number[];
}

/** One pass over the rows, in blocks. Without `centred`, the means and shifts are taken as 0. */
export function moments(caller: string, { X, Y, weights }: Problem, centred: boolean): Moments {
  const count = X.cols + Y.cols;
  // A last column of ones gives the sums and the total weight.
  const width = (count + 4) & ~3;
  const block = Math.min(X.rows, BLOCK_ROWS);
  const shift = zeroVector(count);
  let heaviest = 0;
  weights?.forEach((weight, i) => {
    if (weight > weights[heaviest]) heaviest = i;
  });
  const sizes = [8 * block * count, 8 * block, 8 * block * width, 8 * width * width] as const;
  return withHeap(caller, sizes, (heap, [raw, roots, packed, gram]) => {
    const { f64 } = heap;
    const { packColumn, addTiles } = link(heap, squaresKernel);
    f64.fill(1, roots / 8, packed / 8);
    for (let start = 0; start < X.rows; start += block) {
      const rows = Math.min(block, X.rows - start);
      if (weights) for (let i = 0; i < rows; i++) f64[roots / 8 + i] = Math.sqrt(weights[start + i]);
      let column = 0;
      const place = () => packed + 8 * ((column & ~3) * rows + (column & 3));
      for (const { cols, data } of [X, Y]) {
        f64.set(data.subarray(start * cols, (start + rows) * cols), raw / 8);
        for (let j = 0; j < cols; j++, column++) {
          if (centred) shift[column] = data[heaviest * cols + j];
          packColumn(place(), raw + 8 * j, 8 * cols, rows, shift[column], roots);
        }
      }
      packColumn(place(), 0, 0, rows, -1, roots);
      for (let j = 0; j < width; j += 4)
        addTiles(gram + 8 * j * width, width, packed + 8 * j * rows, packed, j + 4, rows);
    }

    const sums = gram / 8 + count * width;
    const total = f64[sums + count];
    const offset = zeroVector(count);
    const squares = zeroVector(count);
    const magnitudes = zeroVector(count);
    const scatter = tabulate(count, (k) => {
      const from = gram / 8 + k * width;
      const row = zeroVector(k + 1);
      if (centred) offset[k] = f64[sums + k] / total;
      for (let j = 0; j <= k; j++) row[j] = f64[from + j] - offset[k] * f64[sums + j];
      squares[k] = f64[from + k];
      magnitudes[k] = squares[k] + total * shift[k] * shift[k];
      if (!(magnitudes[k] < 1e300 && squares[k] > 1e-280)) {
        const [name, matrix, j] = k < X.cols ? (['X', X, k] as const) : (['y', Y, k - X.cols] as const);
        if (!(magnitudes[k] < 1e300) || varies(matrix, j, shift[k])) {
          checkFinite(caller, name, matrix);
          fail(caller, `${name} column ${j} is too large or too small to square; rescale it`);
        }
      }
      return row;
    });
    return { total, shift, offset, scatter, squares, magnitudes };
  });
}

function varies({ cols, data }: Matrix, column: number, value: number): boolean {
  for (let at = column; at < data.length; at += cols) if (data[at] !== value) return true;
  return false;
}
