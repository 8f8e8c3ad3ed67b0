import { checkOptions, type Numbers, openFraction, splitTarget } from '@predictors/core';
import { studentBound } from '@predictors/numerics/studentT';
import type { TrendTarget } from '../trend/trend';
import { classical } from './classical';

export interface IntervalsOptions {
  /** The rows to predict, in the form that the model takes. The default is `X`. */
  readonly at?: unknown;
  /** The default is 0.95. */
  readonly level?: number;
  /** The weights that the model was fitted with. */
  readonly weights?: Numbers;
}

export interface Band {
  readonly low: Float64Array;
  readonly high: Float64Array;
}

export interface Intervals {
  /** Where the mean of y lies. */
  readonly confidence: Band;
  /** Where a new y of weight 1 will lie. */
  readonly prediction: Band;
}

/**
 * Student's t intervals for a `leastSquares` or `trend` model, given its training data. They assume that the model
 * has the right form and that the noise is independent and normal, with variance in proportion to 1/w.
 *
 * @example
 * intervals(model, X, y, { at: [[2, 3]], level: 0.9 }).prediction.high;
 */
export function intervals(model: object, X: unknown, y: TrendTarget, options?: IntervalsOptions): Intervals {
  const caller = 'intervals';
  const { at, level = 0.95, weights } = checkOptions(caller, options, { at: 0, level: openFraction, weights: 0 });
  const fit = classical(caller, model, X, y, weights);
  const { fits, variances } = fit.at(at ?? splitTarget(caller, X, y).X);
  const width = studentBound(level, fit.freedom) * Math.sqrt(fit.unexplained / fit.freedom);
  const edge = (side: number, noise: number) => {
    const bounds = new Float64Array(variances.length);
    for (let i = 0; i < bounds.length; i++) {
      bounds[i] = fit.toTargetScale(fits[i] + side * width * Math.sqrt(variances[i] + noise));
    }
    return bounds;
  };
  return { confidence: { low: edge(-1, 0), high: edge(1, 0) }, prediction: { low: edge(-1, 1), high: edge(1, 1) } };
}
