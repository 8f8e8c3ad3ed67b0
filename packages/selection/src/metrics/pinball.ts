import { checkOptions, openFraction, type Table } from '@predictors/core';
import { mean, weightedMean } from './averages';
import { type BuiltInMetric, type MetricOptions, scoreTargets } from './metric';

export interface PinballOptions extends MetricOptions {
  /** The quantile that was predicted. The default is 0.5. */
  readonly q?: number;
}

/** The weighted mean of max(qr, (q − 1)r) with r = y − predicted, which the q-quantile minimises. */
export const pinball: BuiltInMetric<PinballOptions> = /* @__PURE__ */ Object.assign(
  (y: Table, predicted: Table, options?: PinballOptions) => {
    const { q = 0.5, ...rest } = checkOptions('pinball', options, { q: openFraction, weights: 0 });
    const loss = (r: number) => Math.max(q * r, (q - 1) * r);
    return mean(
      scoreTargets('pinball', y, predicted, rest, ({ residuals, weights }) => weightedMean(residuals, weights, loss)),
    );
  },
  { better: 'lower' as const },
);
