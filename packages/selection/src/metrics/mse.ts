import type { Table } from '@predictors/core';
import { mean, weightedMean } from './averages';
import { type BuiltInMetric, type MetricOptions, scoreTargets } from './metric';

/** Mean squared error, Σwr²/Σw, averaged over the targets. */
export const mse: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) =>
    mean(
      scoreTargets('mse', y, predicted, options, ({ residuals, weights }) =>
        weightedMean(residuals, weights, (r) => r * r),
      ),
    ),
  { better: 'lower' as const },
);
