import { checkParameters, type Step, type Table, type Versioned } from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { restoreNames, tableStep } from '../transform/readStep';

/**
 * Puts a column of ones before the others: the lectures' constant feature.
 *
 * @example
 * pipeline([constant()], leastSquares({ intercept: false }));
 */
export function constant(): Step<Table, Features> {
  return tableStep('constant', ({ inputs }) => constantTransform({ inputs }));
}

export function constantTransform(parameters: Versioned & { readonly inputs: readonly string[] }): Features {
  const kind = 'constantTransform';
  const inputs = restoreNames(kind, 'inputs', checkParameters(kind, 1, parameters, { inputs: 0 }).inputs);
  const toJSON = () => ({ kind, version: 1, inputs });
  return tableTransform('constant', inputs.length, ['constant', ...inputs], { toJSON }, ({ rows, cols, data }, out) => {
    for (let i = 0, from = 0, at = 0; i < rows; i++) {
      out[at++] = 1;
      for (let j = 0; j < cols; j++) out[at++] = data[from++];
    }
  });
}
