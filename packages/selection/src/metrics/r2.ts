import { fail, type Table } from '@predictors/core';
import { mean } from './averages';
import { type Errors, type ErrorsAround, scoreTargets } from './errors';
import type { BuiltInMetric, MetricOptions } from './metric';

/**
 * The share of y's variance explained, 1 − Σwr²/Σw(y − ȳ)², averaged over the targets.
 * A constant y scores 1 if it is predicted exactly, and otherwise 0.
 */
export const r2: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) => mean(scoreTargets('r2', y, predicted, options, explained)),
  { better: 'higher' as const },
);

function explained({ rows, rootMeanSquare }: Errors, around: ErrorsAround, first: number): number {
  if (rows < 2) fail('r2', 'y has 1 row, and so no variance; score 2 or more rows at a time, or use mse');
  // The mean is measured from the first value, so that a constant y has a deviation of exactly 0.
  const deviation = around(first + around(first).mean).rootMeanSquare;
  return deviation ? 1 - (rootMeanSquare / deviation) ** 2 : Number(!rootMeanSquare);
}
