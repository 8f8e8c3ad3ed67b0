import type { Matrix } from '@predictors/core';
import { meansOf } from '../squares/means';
import { moments } from '../squares/moments';

/** The weighted means, covariances (a lower triangle) and deviations of the columns of X and then Y. */
export function spreadOf(caller: string, X: Matrix, weights?: Float64Array, Y: Matrix = { ...X, cols: 0 }) {
  const { total, shift, offset, scatter } = moments(caller, { X, Y, weights }, true);
  const covariance = scatter.map((row) => row.map((x) => x / total));
  return {
    total,
    means: meansOf({ shift, offset }),
    covariance,
    deviations: covariance.map((row, j) => Math.sqrt(Math.max(row[j], 0))),
  };
}
