import { checkOptions, openFraction, type Table } from '@predictors/core';
import { mean } from './averages';
import { scoreTargets } from './errors';
import type { BuiltInMetric, MetricOptions } from './metric';

export interface PinballOptions extends MetricOptions {
  /** The quantile that was predicted. The default is 0.5. */
  readonly q?: number;
}

/** The weighted mean of max(qr, (q − 1)r) with r = y − predicted, which the q-quantile minimises. */
export const pinball: BuiltInMetric<PinballOptions> = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: PinballOptions) => {
    const { q = 0.5, ...rest } = checkOptions('pinball', options, { q: openFraction, weights: 0 });
    // max(qr, (q − 1)r) = |r|/2 + (q − ½)r
    return mean(
      scoreTargets('pinball', y, predicted, rest, (errors) => errors.meanAbsolute / 2 + (q - 0.5) * errors.mean),
    );
  },
  { better: 'lower' as const },
);
