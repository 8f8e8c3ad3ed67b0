import type { Matrix } from '@predictors/core';
import { weightedMedian } from '../robust/weightedSelect';

/** A column as `center + unit · values`. */
export interface Located {
  readonly values: Float64Array;
  readonly center: number;
  readonly unit: number;
}

/**
 * A column about its median, in units of its median distance from there, so that outliers set neither.
 * Rows at the median itself do not count towards the unit, since they may be most of them.
 */
export function locate({ rows, cols, data }: Matrix, column: number, weights: Float64Array): Located {
  const values = new Float64Array(rows);
  for (let i = 0; i < rows; i++) values[i] = data[i * cols + column];
  const center = weightedMedian(values, weights);
  const [distances, shares] = [values.slice(), weights.slice()];
  for (let i = 0; i < rows; i++) {
    distances[i] = Math.abs(values[i] - center);
    shares[i] *= +(distances[i] > 0);
  }
  const unit = weightedMedian(distances, shares) || 1;
  for (let i = 0; i < rows; i++) values[i] = (values[i] - center) / unit;
  return { values, center, unit };
}

/** Weights that sum to about 1, and what they were divided by: a power of 2, so that sums that tied still do. */
export function shareWeights(rows: number, weights: Float64Array | undefined): [shares: Float64Array, divisor: number] {
  const divisor = 2 ** Math.floor(Math.log2(weights?.reduce((sum, weight) => sum + weight) ?? rows));
  return [weights?.map((weight) => weight / divisor) ?? new Float64Array(rows).fill(1 / divisor), divisor];
}
