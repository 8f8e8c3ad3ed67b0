import { checkOptions, openFraction } from '@predictors/core';
import { checkIfWeighted } from '../leastSquares';
import { type LinearLearner, linearLearner } from '../linearLearner';
import { fitEachTarget } from './fitEachTarget';
import { solveQuantile } from './solveQuantile';

export interface QuantileOptions {
  /** The share of y that should lie below the fit. The default is 0.5. */
  readonly q?: number;
}

/**
 * Minimises Σw·max(qr, (q − 1)r) exactly, which estimates the q-quantile of y. It takes time about n·d² + √n·d^2.5.
 *
 * @example
 * quantile({ q: 0.9 }).fit(income, spending).predictOne(1000);
 */
export function quantile(options?: QuantileOptions): LinearLearner {
  return pinball('quantile', checkOptions('quantile', options, { q: openFraction }).q);
}

/**
 * Minimises Σw|r| exactly, which estimates the median of y. It costs what `quantile` does.
 *
 * @example
 * leastAbsolute().fit([1, 2, 3, 4, 5], [2, 4, 600, 8, 10]).coefficients; // [2]
 */
export function leastAbsolute(options?: Record<string, never>): LinearLearner {
  checkOptions('leastAbsolute', options, {});
  return pinball('leastAbsolute');
}

function pinball(caller: string, q = 0.5): LinearLearner {
  return linearLearner(
    caller,
    (training) => {
      const { thetas, parameters } = fitEachTarget(caller, training, (design) => [solveQuantile(design, q)]);
      return { thetas, settings: { parameters } };
    },
    checkIfWeighted,
  );
}
