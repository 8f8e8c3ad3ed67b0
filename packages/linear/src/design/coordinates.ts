import { link, type Matrix } from '@predictors/core';
import { squaresKernel } from '../kernels/generated/squares';
import { moments } from '../squares/moments';
import { orthogonalize } from '../squares/orthogonalize';
import { rowSpace } from '../squares/rowSpace';
import { addMultiple, dot, zeroVector } from '../squares/vectors';
import { sizeOf } from '../squares/whiten';
import type { Design, Shape } from './design';
import type { Located } from './locate';

/**
 * A constant, and then uncorrelated columns of variance 1 that span what X does. In these, no solver has to think
 * about units, timestamps, or constant and dependent columns.
 */
export interface Coordinates {
  readonly shape: Shape;
  /** Writes them into a new design of that shape. */
  readonly fill: (design: Design) => void;
  /** Each new column but the constant, as the shortest combination of X's. For wide X it is rotated, but as long. */
  readonly axes: number[][];
  /** From θ in the new columns to a coefficient for each column of X and then the intercept. */
  readonly restore: (theta: number[], target: Located) => number[];
}

export function coordinates(caller: string, given: Matrix, weights?: Float64Array): Coordinates {
  const { X, expand } = given.cols > given.rows ? rowSpace(caller, given, true) : { X: given, expand: undefined };
  const { rows, cols, data } = X;
  const problem = { X, Y: { rows, cols: 0, data }, weights };
  const measured = moments(caller, problem, true);
  const { shift, offset, squares, total } = measured;
  const axes: number[][] = [];
  const idle: number[][] = [];
  for (const { combination, pivot, sound } of orthogonalize(caller, problem, true, measured)) {
    // A share that is only rounding error would tie a column of tiny values to the rest.
    const noise = sound ? -1 : 1e-22 * sizeOf(combination, squares);
    const direction = squares.map((square, j) => (combination[j] ** 2 * square > noise ? combination[j] : 0));
    if (sound) axes.push(direction.map((x) => x * Math.sqrt(total / pivot)));
    else if (dot(direction, direction)) idle.push(direction);
  }
  for (const [k, direction] of idle.entries()) {
    const square = dot(direction, direction);
    for (const other of [...axes, ...idle.slice(k + 1)]) addMultiple(other, -dot(other, direction) / square, direction);
  }

  return {
    shape: [rows, axes.length + 1, cols],
    axes,
    fill({ heap, spare, z, cols: rank }) {
      // The products read before they write, which would fault in each fresh page twice.
      const to = z.fill(0).byteOffset;
      // Four rows at a time, times the axes in panels four wide. Both get a first entry that makes the constant.
      const { f64 } = heap;
      const { addTiles } = link(heap, squaresKernel);
      const [rowsAt, panel] = [spare / 8 + 4, 32 * (cols + 1)];
      f64.fill(1, rowsAt - 4, rowsAt)[(spare + panel) / 8] = 1;
      // An axis seldom uses the columns after its own, and then its panel can stop short.
      const depths = new Int32Array(rank).fill(1);
      for (let k = 1; k < rank; k++) {
        for (const [j, x] of axes[k - 1].entries()) {
          f64[rowsAt + (((k >> 2) + 1) * panel) / 8 + 4 * j + (k & 3)] = x;
          if (x) depths[k & ~3] = Math.max(depths[k & ~3], j + 2);
        }
      }
      for (let first = 0; first < rows; first += 4) {
        for (let i = 0; i < 4 && first + i < rows; i++) {
          for (let j = 0, at = (first + i) * cols; j < cols; j++)
            f64[rowsAt + 4 * j + i] = data[at + j] - shift[j] - offset[j];
        }
        for (let k = 0; k < rank; k += 4) {
          addTiles(to + 8 * (first * rank + k), rank, spare, spare + ((k >> 2) + 1) * panel, 4, depths[k]);
        }
      }
    },
    restore(theta, { center, unit }) {
      const coefficients = zeroVector(cols);
      for (const [k, axis] of axes.entries()) addMultiple(coefficients, unit * theta[k + 1], axis);
      coefficients.push(center + unit * theta[0] - dot(offset, coefficients) - dot(shift, coefficients));
      return expand?.(coefficients) ?? coefficients;
    },
  };
}
