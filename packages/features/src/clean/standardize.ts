import type { Step, Table } from '@predictors/core';
import { columnMoments } from '../transform/columnStatistics';
import { tableStep } from '../transform/readStep';
import { type StandardizeTransform, standardizeTransform } from './standardizeTransform';

/**
 * Subtracts each column's weighted mean and divides by its population standard deviation.
 * A column that was constant in training becomes 0, whatever it holds later. O(nd).
 *
 * @example
 * pipeline([standardize()], ridge({ lambda: 1 }));
 */
export function standardize(): Step<Table, StandardizeTransform> {
  return tableStep('standardize', ({ X, weights, inputs }) =>
    standardizeTransform({ inputs, ...columnMoments(X, weights) }),
  );
}
