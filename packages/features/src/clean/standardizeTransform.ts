import { checkParameters, type Numbers, restoreNumbers, saveNumbers, type Versioned } from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { restoreNames } from '../transform/readStep';

interface Moments {
  readonly means: Numbers;
  readonly deviations: Numbers;
}

export interface StandardizeTransform extends Features, Moments {}

export function standardizeTransform(
  parameters: Versioned & Moments & { readonly inputs: readonly string[] },
): StandardizeTransform {
  const kind = 'standardizeTransform';
  const given = checkParameters(kind, 1, parameters, { inputs: 0, means: 0, deviations: 0 });
  const inputs = restoreNames(kind, 'inputs', given.inputs);
  const cols = inputs.length;
  const means = restoreNumbers(kind, 'means', given.means, cols);
  const deviations = restoreNumbers(kind, 'deviations', given.deviations, cols);
  const toJSON = () => ({ kind, version: 1, inputs, means: saveNumbers(means), deviations: saveNumbers(deviations) });
  const shown = { means: means.slice(), deviations: deviations.slice(), toJSON };
  return tableTransform('standardize', cols, inputs, shown, ({ rows, data }, out) => {
    for (let i = 0, at = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++, at++) if (deviations[j]) out[at] = (data[at] - means[j]) / deviations[j];
    }
  });
}
