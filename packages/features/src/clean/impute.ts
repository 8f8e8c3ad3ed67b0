import {
  checkFiniteOrMissing,
  checkOptions,
  checkValue,
  finite,
  flag,
  indices,
  type Matrix,
  oneOf,
  type Step,
} from '@predictors/core';
import { columnMoments } from '../transform/columnStatistics';
import type { TableWithGaps } from '../transform/createTransform';
import { type StepTraining, tableStep } from '../transform/readStep';
import { columnMedian } from './columnMedian';
import { type ImputeTransform, imputeTransform } from './imputeTransform';

export interface ImputeOptions {
  /** What stands in for a missing value: the column's weighted `'mean'` (the default) or `'median'`, or a number. */
  readonly fill?: 'mean' | 'median' | number;
  /** Adds a 0/1 column, `missing(name)`, for each column that had a gap in training. */
  readonly indicators?: boolean;
}

// An interface of its own, since TypeScript would not take one `Step` for another of narrower input.
export interface ImputeStep {
  readonly fit: Step<TableWithGaps, ImputeTransform>['fit'];
}

/**
 * Fills missing values (NaN, `null`, `undefined`). A column with no values in training is filled with 0. O(nd).
 *
 * @example
 * pipeline([encode(), impute({ fill: 'median' })], ridge());
 */
export function impute(options?: ImputeOptions): ImputeStep {
  const { fill = 'mean', indicators } = checkOptions('impute', options, { fill: 0, indicators: flag });
  checkValue('impute', 'fill', fill, typeof fill === 'number' ? finite : oneOf('mean', 'median'));
  const learn = ({ X, weights, inputs }: StepTraining) => {
    const fills =
      fill === 'mean'
        ? columnMoments(X, weights).means
        : Float64Array.from(inputs, (_, j) => (fill === 'median' ? columnMedian(X, j, weights) : fill));
    const flagged = indicators ? indices(X.cols).filter((j) => hasGap(X, j)) : [];
    return imputeTransform({ inputs, fills: fills.map((value) => value || 0), flagged });
  };
  return tableStep('impute', learn, checkFiniteOrMissing) as ImputeStep;
}

function hasGap({ cols, data }: Matrix, column: number): boolean {
  for (let at = column; at < data.length; at += cols) if (Number.isNaN(data[at])) return true;
  return false;
}
