import { defaultNames, fail } from '@predictors/core';
import type { Opened } from '../model/openModel';

/** The names given, or else a pipeline's, an imported model's, or x0, x1, ... */
export function columnNames(caller: string, opened: Opened, given?: readonly string[]): string[] {
  const { inputs, names, model } = opened;
  if (given && given.length !== inputs)
    fail(caller, `names has ${given.length} entries, but the model has ${inputs} columns`);
  return [...(given ?? names ?? model.names ?? defaultNames(inputs))];
}
