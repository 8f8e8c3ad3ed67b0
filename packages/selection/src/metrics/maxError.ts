import type { Table } from '@predictors/core';
import { scoreTargets } from './errors';
import type { BuiltInMetric, MetricOptions } from './metric';

/** The largest |r| of any target, over the rows whose weight is not 0. */
export const maxError: BuiltInMetric = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: MetricOptions) =>
    Math.max(...scoreTargets('maxError', y, predicted, options, (errors) => errors.largest)),
  { better: 'lower' as const },
);
