import type { Matrix } from '@predictors/core';
import { moments } from '../squares/moments';
import { orthogonalize } from '../squares/orthogonalize';
import { rowSpace } from '../squares/rowSpace';
import { addMultiple, dot, zeroVector } from '../squares/vectors';
import { sizeOf } from '../squares/whiten';
import { type Design, withDesign } from './design';
import type { Located } from './locate';

const BLOCK_ROWS = 128;

/**
 * A constant, and then uncorrelated columns of variance 1 that span what X does. In these, no solver has to think
 * about units, timestamps, or constant and dependent columns.
 */
export interface Coordinates {
  /** The number of new columns, the constant included. */
  readonly rank: number;
  /** Writes them into a design. */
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
    rank: axes.length + 1,
    axes,
    fill: ({ z, stride }) =>
      withDesign(caller, Math.min(rows, BLOCK_ROWS), cols, (block) => {
        for (let start = 0; start < rows; start += BLOCK_ROWS) {
          const count = Math.min(BLOCK_ROWS, rows - start);
          for (let j = 0; j < cols; j++) {
            copyColumn(block.z, j, block.stride, data, start * cols + j, cols, count, shift[j], offset[j]);
          }
          for (let i = 0; i < count; i++) z[(start + i) * stride] = 1;
          for (let k = 0; k < axes.length; k++) {
            block.multiply(axes[k]);
            copyColumn(z, start * stride + k + 1, stride, block.fitted, 0, 1, count, 0, 0);
          }
        }
      }),
    restore(theta, { center, unit }) {
      const coefficients = zeroVector(cols);
      for (const [k, axis] of axes.entries()) addMultiple(coefficients, unit * theta[k + 1], axis);
      coefficients.push(center + unit * theta[0] - dot(offset, coefficients) - dot(shift, coefficients));
      return expand?.(coefficients) ?? coefficients;
    },
  };
}

function copyColumn(
  to: Float64Array,
  at: number,
  step: number,
  source: Float64Array,
  from: number,
  sourceStep: number,
  count: number,
  shift: number,
  offset: number,
): void {
  for (let i = 0; i < count; i++) to[at + i * step] = source[from + i * sourceStep] - shift - offset;
}
