import { fail } from '@predictors/core';
import type { TrendModel } from '../trend/trendModel';
import { openLinear } from './terms';

/**
 * ‖θ‖₂: a change in the features moves the prediction by at most this times its own length. With several targets it
 * is the Frobenius norm. Behind a pipeline, the features are those that its steps give.
 *
 * @example
 * sensitivity(linearModel({ coefficients: [3, 4], intercept: 1 })); // 5
 */
export function sensitivity(model: object): number {
  const { inner, target, data } = openLinear('sensitivity', model);
  const curved = 'curve' in inner && ((inner as unknown as TrendModel).type !== 'polynomial' || data.length > 1);
  if (curved || target)
    fail('sensitivity', 'the model is not linear in its features, so ‖θ‖ bounds nothing', TypeError);
  return data.reduce((norm, value) => Math.hypot(norm, value), 0);
}
