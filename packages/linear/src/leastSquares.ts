import { checkFinite, checkOptions, flag, type ValueCheck } from '@predictors/core';
import { type LinearLearner, linearLearner } from './linearLearner';
import { solveLeastSquares } from './squares/solveLeastSquares';

export interface LeastSquaresOptions {
  /** Fit an intercept. The default is true. */
  readonly intercept?: boolean;
}

/**
 * Minimises Σwr². Where columns are dependent it gives the θ of least norm.
 * It takes time n·d·min(n, d), and extra passes only on badly conditioned data.
 *
 * @example
 * leastSquares().fit([[1, 2], [2, 1], [3, 5]], [5, 4, 13]).coefficients;
 */
export function leastSquares(options?: LeastSquaresOptions): LinearLearner {
  const caller = 'leastSquares';
  const { intercept = true } = checkOptions(caller, options, { intercept: flag });
  return linearLearner(
    caller,
    (training) => {
      const { thetas, sound } = solveLeastSquares(caller, training, intercept);
      return { thetas, settings: { parameters: sound.length + +intercept, throughOrigin: !intercept } };
    },
    checkIfWeighted,
  );
}

/** `moments` finds a bad value at no cost, but can name its row only if no row of weight 0 has been left out. */
export const checkIfWeighted: ValueCheck = (caller, name, X, weights) =>
  weights && checkFinite(caller, name, X, weights);
