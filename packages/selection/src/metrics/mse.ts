import type { Table } from '@predictors/core';
import { mean } from './averages';
import { scoreTargets } from './errors';
import type { BuiltInMetric, MetricOptions } from './metric';

/** Mean squared error, Σwr²/Σw, averaged over the targets. */
export const mse: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) =>
    mean(scoreTargets('mse', y, predicted, options, (errors) => errors.meanSquare)),
  { better: 'lower' as const },
);
