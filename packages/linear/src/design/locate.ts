import { fail, type Matrix } from '@predictors/core';
import { sumOf, weightedMedian } from '../robust/weightedSelect';

/** A column is `center + unit · values`. */
export interface Located {
  readonly center: number;
  readonly unit: number;
}

const SAMPLE = 1000;
/** Hops of this share of the rows spread evenly, and fall in step with no period in them. */
const GOLDEN = 0.6180339887498949;

/**
 * Writes a column about its median, in units of its median distance from there, so that outliers set neither.
 * Rows at the median itself do not count towards the unit, since they may be most of them.
 * Both only set the scale of the arithmetic, so a sample is enough.
 */
export function locate(
  caller: string,
  { rows, cols, data }: Matrix,
  column: number,
  weights: Float64Array,
  values: Float64Array,
): Located {
  const [sample, shares] = [values.subarray(0, SAMPLE), weights.slice(0, SAMPLE)];
  for (let k = 0; k < sample.length; k++) {
    const i = rows > SAMPLE ? Math.floor(((k * GOLDEN) % 1) * rows) : k;
    sample[k] = data[i * cols + column];
    shares[k] = weights[i];
  }
  const center = weightedMedian(sample, shares);
  for (let k = 0; k < sample.length; k++) {
    sample[k] = Math.abs(sample[k] - center);
    shares[k] *= +(sample[k] > 0);
  }
  let unit = weightedMedian(sample, shares);
  for (let i = 0; i < rows; i++) unit ||= Math.abs(data[i * cols + column] - center);
  unit ||= 1;
  for (let i = 0; i < rows; i++) {
    const value = data[i * cols + column];
    values[i] = (value - center) / unit;
    if (!(Math.abs(values[i]) < 1e120))
      fail(caller, `${value} in column ${column} is too far from the rest to square; drop its row`);
  }
  return { center, unit };
}

/** Writes weights that sum to about 1. They are divided by a power of 2, so that sums that tied still do. */
export function shareWeights(weights: Float64Array | undefined, shares: Float64Array): Float64Array {
  const divisor = 2 ** Math.floor(Math.log2(weights ? sumOf(weights) : shares.length));
  for (let i = 0; i < shares.length; i++) shares[i] = (weights ? weights[i] : 1) / divisor;
  return shares;
}
