import type { Table } from '@predictors/core';
import { mean, rootMeanSquare } from './averages';
import { type BuiltInMetric, type MetricOptions, scoreTargets } from './metric';

/** Root mean squared error, √(Σwr²/Σw), averaged over the targets. */
export const rmse: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) =>
    mean(scoreTargets('rmse', y, predicted, options, ({ residuals, weights }) => rootMeanSquare(residuals, weights))),
  { better: 'lower' as const },
);
