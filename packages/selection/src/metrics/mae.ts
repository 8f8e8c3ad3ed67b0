import type { Table } from '@predictors/core';
import { mean } from './averages';
import { scoreTargets } from './errors';
import type { BuiltInMetric, MetricOptions } from './metric';

/** Mean absolute error, Σw|r|/Σw, averaged over the targets. */
export const mae: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) =>
    mean(scoreTargets('mae', y, predicted, options, (errors) => errors.meanAbsolute)),
  { better: 'lower' as const },
);
