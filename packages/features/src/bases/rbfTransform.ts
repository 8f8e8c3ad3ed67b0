import {
  checkParameters,
  checkValue,
  fail,
  link,
  type Matrix,
  type Numbers,
  positive,
  restoreNumbers,
  saveNumbers,
  type Versioned,
  wholeNumber,
  withHeap,
} from '@predictors/core';
import { bumpsKernel } from '../kernels/generated/bumps';
import { type Features, tableTransform } from '../transform/createTransform';

export interface RbfTransform extends Features {
  /** In the data's units. */
  readonly centers: Matrix;
  /** In standard deviations if `standardize` is on, or else in the data's units. */
  readonly sigma: number;
  readonly standardize: boolean;
}

interface RbfParameters extends Versioned {
  readonly centers: Matrix;
  readonly sigma: number;
  /** What each column is divided by. A unit of 0 leaves its column out. */
  readonly units?: Numbers;
}

/** How many doubles the kernel may overrun by. */
const SLACK = 8;
const BLOCK_CELLS = 4096;

export function rbfTransform(parameters: RbfParameters): RbfTransform {
  const kind = 'rbfTransform';
  const { sigma, ...given } = checkParameters(kind, 1, parameters, { centers: 0, sigma: 0, units: 0 });
  checkValue(kind, 'sigma', sigma, positive);
  const { rows: count, cols, data: numbers } = given.centers ?? {};
  checkValue(kind, 'centers.rows', count, wholeNumber(1));
  checkValue(kind, 'centers.cols', cols, wholeNumber(1));
  const centers = { rows: count, cols, data: restoreNumbers(kind, 'centers.data', numbers, count * cols) };
  const units = given.units === undefined ? undefined : restoreNumbers(kind, 'units', given.units, cols);

  // Measured from the first centre, so that timestamps keep their digits, and in units that make a bump 2^−d².
  const origin = centers.data.slice(0, cols);
  const widths = origin.map((_, j) => Math.sqrt(2 * Math.LN2) * sigma * (units?.[j] ?? 1));
  const scaled = inUnits(centers, origin, widths).data;
  if (!scaled.every(Number.isFinite)) fail('rbf', `sigma ${sigma} is too small for centres this far apart`);
  const transposed = scaled.map((_, at) => scaled[(at % count) * cols + Math.floor(at / count)]);

  const toJSON = () => ({
    kind,
    version: 1,
    centers: { ...centers, data: saveNumbers(centers.data) },
    sigma,
    ...(units && { units: saveNumbers(units) }),
  });
  const shown = { centers: { ...centers, data: centers.data.slice() }, sigma, standardize: !!units, toJSON };
  const names = Array.from({ length: count }, (_, k) => `rbf${k}`);
  return tableTransform('rbf', cols, names, shown, ({ rows, data }, out) => {
    const block = Math.min(rows, Math.ceil(BLOCK_CELLS / Math.max(count, cols)));
    const sizes = [(transposed.length + SLACK) * 8, block * cols * 8, (block * count + SLACK) * 8] as const;
    withHeap('rbf', sizes, (heap, [centersAt, rowsAt, outAt]) => {
      const { f64 } = heap;
      f64.set(transposed, centersAt / 8);
      for (let start = 0; start < rows; start += block) {
        const taken = Math.min(block, rows - start);
        for (let i = start, to = rowsAt / 8; i < start + taken; i++) {
          for (let j = 0; j < cols; j++) f64[to++] = widths[j] && (data[i * cols + j] - origin[j]) / widths[j];
        }
        link(heap, bumpsKernel).bumps(outAt, rowsAt, taken, cols, centersAt, count);
        out.set(f64.subarray(outAt / 8, outAt / 8 + taken * count), start * count);
      }
    });
  });
}

/** (X − origin) / units, with 0 where the unit is 0. */
export function inUnits({ rows, cols, data }: Matrix, origin: Float64Array, units: Float64Array): Matrix {
  const scaled = new Float64Array(data.length);
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++, at++) scaled[at] = units[j] && (data[at] - origin[j]) / units[j];
  }
  return { rows, cols, data: scaled };
}
