import type { Numbers } from '@predictors/core';
import { inUnits } from '../transform/columnLoops';
import { type Features, tableTransform } from '../transform/createTransform';
import { type Inputs, numbers, restore, strings } from '../transform/restore';

interface Moments {
  readonly means: Numbers;
  readonly deviations: Numbers;
}

export interface StandardizeTransform extends Features, Moments {}

/** What `standardize` learns, from its parameters. */
export function standardizeTransform(parameters: Inputs & Moments): StandardizeTransform {
  const saved = restore('standardizeTransform', parameters, { inputs: strings, means: numbers, deviations: numbers });
  return tableTransform('standardize', saved, saved.inputs, (X, out) => inUnits(X, saved.means, saved.deviations, out));
}
