import { defaultNames, fail, listOf, type Rule, text } from '@predictors/core';
import type { Opened } from '../model/openModel';
import { MAX_COLUMNS } from '../model/readNested';

export interface NamesOption {
  /** The columns' names, where no pipeline or imported file gives them. */
  readonly names?: readonly string[];
}

export const namesRule = (): Rule => listOf(text);

/** The names given, or else a pipeline's, an imported model's, or x0, x1, ... */
export function columnNames(caller: string, opened: Opened, given?: readonly string[]): string[] {
  const { inputs, model } = opened;
  if (inputs > MAX_COLUMNS) fail(caller, `the model has ${inputs} columns, and the limit is ${MAX_COLUMNS}`);
  const names = given ?? opened.names ?? model.names ?? defaultNames(inputs);
  if (names.length !== inputs || !namesRule().test?.(names as never)) {
    fail(caller, `names must be a list of ${inputs} strings, one for each column`);
  }
  return [...names];
}
