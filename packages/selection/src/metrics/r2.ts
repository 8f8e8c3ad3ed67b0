import { fail, type Table } from '@predictors/core';
import { mean, rootMeanSquare, weightedMean } from './averages';
import { type BuiltInMetric, type Column, type MetricOptions, scoreTargets } from './metric';

/**
 * The share of y's variance explained, 1 − Σwr²/Σw(y − ȳ)², averaged over the targets.
 * A constant y scores 1 if it is predicted exactly, and otherwise 0.
 */
export const r2: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) => mean(scoreTargets('r2', y, predicted, options, explained)),
  { better: 'higher' as const },
);

function explained({ y, residuals, weights }: Column): number {
  if (y.length < 2) fail('r2', 'y has 1 row, and so no variance; score 2 or more rows at a time, or use mse');
  // Measured from the first value, so that a constant y has a deviation of exactly 0.
  const center = weightedMean(y, weights, (value) => value - y[0]);
  const deviation = rootMeanSquare(
    y.map((value) => value - y[0] - center),
    weights,
  );
  const error = rootMeanSquare(residuals, weights);
  return deviation ? 1 - (error / deviation) ** 2 : Number(!error);
}
