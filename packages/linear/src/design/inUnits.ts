import type { Matrix } from '@predictors/core';
import { fromEntries } from '../squares/rowSpace';

/** (X − origin) / units, with 0 where the unit is 0. */
export function inUnits({ rows, cols, data }: Matrix, origin: ArrayLike<number>, units: ArrayLike<number>): Matrix {
  return fromEntries(rows, cols, (i, j) => units[j] && (data[i * cols + j] - origin[j]) / units[j]);
}
