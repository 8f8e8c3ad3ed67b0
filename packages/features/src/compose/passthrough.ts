import { checkFiniteOrMissing, checkParameters, type Step, type Table, type Versioned } from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { restoreNames, tableStep } from '../transform/readStep';

/**
 * Keeps the columns as they are, missing values included.
 *
 * @example
 * concat([passthrough(), rbf()]);
 */
export function passthrough(): Step<Table, Features> {
  return tableStep('passthrough', ({ inputs }) => passthroughTransform({ inputs }), checkFiniteOrMissing);
}

export function passthroughTransform(parameters: Versioned & { readonly inputs: readonly string[] }): Features {
  const kind = 'passthroughTransform';
  const inputs = restoreNames(kind, 'inputs', checkParameters(kind, 1, parameters, { inputs: 0 }).inputs);
  const shown = { toJSON: () => ({ kind, version: 1, inputs }) };
  return tableTransform('passthrough', inputs.length, inputs, shown, (X, out) => out.set(X.data), checkFiniteOrMissing);
}
