import { checkFiniteOrMissing, type Evaluate, type Numbers } from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { type Inputs, places, restore, strings } from '../transform/restore';

/** What `columns` and `passthrough` learn from a table: the columns to keep, counted from 0. */
export function columnsTransform(parameters: Inputs & { readonly picked: Numbers }): Features {
  const saved = restore('columnsTransform', parameters, { inputs: strings, picked: places });
  const { inputs, picked } = saved;
  const names = Array.from(picked, (j) => inputs[j]);
  const evaluate: Evaluate = ({ rows, cols, data }, out) => {
    for (let i = 0, at = 0; i < rows; i++)
      for (let k = 0; k < picked.length; k++) out[at++] = data[i * cols + picked[k]];
  };
  return tableTransform('columns', saved, names, evaluate, checkFiniteOrMissing);
}
