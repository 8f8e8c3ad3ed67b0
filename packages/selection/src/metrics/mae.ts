import type { Table } from '@predictors/core';
import { mean, weightedMean } from './averages';
import { type BuiltInMetric, type MetricOptions, scoreTargets } from './metric';

/** Mean absolute error, Σw|r|/Σw, averaged over the targets. */
export const mae: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) =>
    mean(
      scoreTargets('mae', y, predicted, options, ({ residuals, weights }) =>
        weightedMean(residuals, weights, Math.abs),
      ),
    ),
  { better: 'lower' as const },
);
