import type { Step, Table } from '@predictors/core';
import { copyColumns } from '../transform/columnLoops';
import { type Features, tableTransform } from '../transform/createTransform';
import { tableStep } from '../transform/readStep';
import { type Inputs, restore, strings } from '../transform/restore';

/**
 * Puts a column of ones before the others: the lectures' constant feature. O(nd).
 *
 * @example
 * pipeline([constant()], leastSquares({ intercept: false }));
 */
export function constant(): Step<Table, Features> {
  return tableStep('constant', ({ inputs }) => constantTransform({ inputs }));
}

/** What `constant` learns, from its parameters. */
export function constantTransform(parameters: Inputs): Features {
  const saved = restore('constantTransform', parameters, { inputs: strings });
  return tableTransform('constant', saved, ['constant', ...saved.inputs], (X, out) => {
    for (let at = 0; at < out.length; at += X.cols + 1) out[at] = 1;
    copyColumns(X, out, 1);
  });
}
