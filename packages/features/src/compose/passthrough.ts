import { checkFiniteOrMissing, indices, type Step, type Table } from '@predictors/core';
import type { Features } from '../transform/createTransform';
import { type StepTraining, tableStep } from '../transform/readStep';
import { columnsTransform } from './columnsTransform';

/**
 * Keeps the columns as they are, missing values included. O(nd).
 *
 * @example
 * concat([passthrough(), rbf()]);
 */
export function passthrough(): Step<Table, Features> {
  const learn = ({ inputs }: StepTraining) => columnsTransform({ inputs, picked: indices(inputs.length) });
  return tableStep('passthrough', learn, checkFiniteOrMissing);
}
