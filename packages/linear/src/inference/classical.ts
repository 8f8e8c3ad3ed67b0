import { fail, show, unwrap } from '@predictors/core';
import type { TrendModel } from '../trend/trendModel';
import { classicalLeastSquares } from './classicalLeastSquares';
import { classicalTrend } from './classicalTrend';
import { freedomOf } from './freedomOf';

/** A least-squares fit as the classical formulas need it. Variances are in units of the noise's variance. */
export interface Classical {
  /** Of the estimates, the intercept's first if there is one. */
  readonly names: string[];
  readonly estimates: number[];
  readonly variances: number[];
  /** The columns that have no estimate of their own. */
  readonly references: string[];
  readonly dependent: string[];
  readonly hasIntercept: boolean;
  readonly rows: number;
  /** Σwr² */
  readonly unexplained: number;
  readonly r2: number;
  /** Each new row's fit and its variance, on the scale on which the fit is linear. */
  readonly at: (X: unknown) => { fits: ArrayLike<number>; variances: number[] };
  readonly toTargetScale: (fit: number) => number;
}

/** Checks that the formulas hold for a model, and works out what they need from its training data. */
export function classical(
  caller: string,
  outer: unknown,
  X: unknown,
  y: unknown,
  weights: unknown,
): Classical & { freedom: number } {
  const wrapped = unwrap(outer);
  const model = wrapped.model as { learner?: string; predict?: unknown; curve?: unknown };
  if (!model.predict) fail(caller, `model must be a fitted model, not ${show(outer)}`, TypeError);
  const instead = 'conformal() gives intervals for any learner';
  if (wrapped.target) {
    fail(caller, `the formulas do not hold through transformTarget(); fit to the transformed y. ${instead}`, TypeError);
  }
  if (!model.curve && model.learner !== 'leastSquares') {
    fail(
      caller,
      `the formulas hold only for leastSquares() and trend(), not ${model.learner ?? 'this model'}; ${instead}`,
      TypeError,
    );
  }
  const fit = model.curve
    ? classicalTrend(caller, model as TrendModel, wrapped, X, y, weights)
    : classicalLeastSquares(caller, wrapped, X, y, weights);
  if (!fit) {
    const fix =
      'predictInterval' in Object(outer)
        ? 'conformal() holds rows back, so fit its learner alone'
        : 'give the same ones as to fit()';
    fail(caller, `the model was not fitted to this X, y and weights; ${fix}`);
  }
  return { ...fit, freedom: freedomOf(caller, fit.rows, fit.estimates.length) };
}
