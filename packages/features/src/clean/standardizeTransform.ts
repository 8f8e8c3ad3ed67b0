import type { Matrix, Numbers } from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { type Inputs, numbers, restore, strings } from '../transform/restore';

export interface Moments {
  readonly means: Numbers;
  readonly deviations: Numbers;
}

export interface StandardizeTransform extends Features, Moments {}

/** What `standardize` learns, from its parameters. */
export function standardizeTransform(parameters: Inputs & Moments): StandardizeTransform {
  const saved = restore('standardizeTransform', parameters, { inputs: strings, means: numbers, deviations: numbers });
  return tableTransform('standardize', saved, saved.inputs, (X, out) => inUnits(X, saved.means, saved.deviations, out));
}

/** (X − origin) / units, with 0 where the unit is 0. */
export function inUnits(
  { rows, cols, data }: Matrix,
  origin: Float64Array,
  units: Float64Array,
  out: Float64Array = new Float64Array(data.length),
): Matrix {
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++, at++) out[at] = units[j] === 0 ? 0 : (data[at] - origin[j]) / units[j];
  }
  return { rows, cols, data: out };
}
