import { checkFiniteOrMissing, type Numbers } from '@predictors/core';
import { copyColumns } from '../transform/columnLoops';
import { type Features, tableTransform } from '../transform/createTransform';
import { type Inputs, places, restore, strings } from '../transform/restore';

/** What `columns` and `passthrough` learn from a table: the columns to keep, counted from 0. */
export function columnsTransform(parameters: Inputs & { readonly picked: Numbers }): Features {
  const saved = restore('columnsTransform', parameters, { inputs: strings, picked: places });
  const { inputs, picked } = saved;
  const names = Array.from(picked, (j) => inputs[j]);
  return tableTransform('columns', saved, names, (X, out) => copyColumns(X, out, 0, picked), checkFiniteOrMissing);
}
