import type { Table } from '@predictors/core';
import { mean } from './averages';
import { scoreTargets } from './errors';
import type { BuiltInMetric, MetricOptions } from './metric';

/** Root mean squared error, √(Σwr²/Σw), averaged over the targets. */
export const rmse: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) =>
    mean(scoreTargets('rmse', y, predicted, options, (errors) => errors.rootMeanSquare)),
  { better: 'lower' as const },
);
