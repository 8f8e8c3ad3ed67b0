import {
  checkValue,
  fail,
  link,
  type Matrix,
  type Numbers,
  positive,
  restoreNumbers,
  wholeNumber,
  withHeap,
} from '@predictors/core';
import { bumpsKernel } from '../kernels/generated/bumps';
import { inUnits } from '../transform/columnLoops';
import { type Features, tableTransform } from '../transform/createTransform';
import { expose, type Inputs, numbers, optional, restore, strings } from '../transform/restore';

export interface RbfTransform extends Features {
  /** In the data's units. */
  readonly centers: Matrix;
  /** In standard deviations if `standardize` is on, or else in the data's units. */
  readonly sigma: number;
  readonly standardize: boolean;
}

interface RbfParameters extends Inputs {
  readonly centers: Matrix;
  readonly sigma: number;
  /** What each column is divided by. A unit of 0 leaves its column out. */
  readonly units?: Numbers;
}

/** How many doubles the kernel may overrun by. */
const SLACK = 8;
const BLOCK_CELLS = 2 ** 15;

/** What `rbf` learns, from its parameters. */
export function rbfTransform(parameters: RbfParameters): RbfTransform {
  const readers = { inputs: strings, centers: points, sigma: positive, units: optional(numbers) };
  const saved = restore('rbfTransform', parameters, readers);
  const { centers, sigma, units } = saved;
  const { rows: count, cols } = centers;

  // Measured from the first centre, so that timestamps keep their digits, and in units that make a bump 2^−d².
  const origin = centers.data.slice(0, cols);
  const widths = origin.map((_, j) => Math.sqrt(2 * Math.LN2) * sigma * (units?.[j] ?? 1));
  const scaled = inUnits(centers, origin, widths).data;
  if (!scaled.every(Number.isFinite)) fail('rbf', `sigma ${sigma} is too small for centres this far apart`);
  const transposed = scaled.map((_, at) => scaled[(at % count) * cols + Math.floor(at / count)]);

  const shown = { ...saved, centers: expose(centers, {}), standardize: !!units };
  const names = Array.from({ length: count }, (_, k) => `rbf${k}`);
  return tableTransform('rbf', shown, names, ({ rows, data }, out) => {
    const block = Math.min(rows, Math.ceil(BLOCK_CELLS / Math.max(count, cols)));
    const sizes = [(scaled.length + SLACK) * 8, block * cols * 8, (block * count + SLACK) * 8] as const;
    withHeap('rbf', sizes, (heap, [centersAt, rowsAt, outAt]) => {
      const { f64 } = heap;
      f64.set(transposed, centersAt / 8);
      for (let start = 0; start < rows; start += block) {
        const taken = Math.min(block, rows - start);
        inUnits({ rows: taken, cols, data: data.subarray(start * cols) }, origin, widths, f64.subarray(rowsAt / 8));
        link(heap, bumpsKernel).bumps(outAt, rowsAt, taken, cols, centersAt, count, count);
        out.set(f64.subarray(outAt / 8, outAt / 8 + taken * count), start * count);
      }
    });
  });
}

function points(kind: string, name: string, matrix: unknown, cols: number): Matrix {
  const { rows, data } = Object(matrix) as Matrix;
  checkValue(kind, `${name}.rows`, rows, wholeNumber(1));
  if (!cols) fail(kind, 'there are no columns to measure distance in');
  return { rows, cols, data: restoreNumbers(kind, `${name}.data`, data, rows * cols) };
}
