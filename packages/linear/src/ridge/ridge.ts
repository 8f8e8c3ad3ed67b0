import { checkOptions, fail, flag, listOf, nonNegative, wholeNumber } from '@predictors/core';
import { checkIfWeighted } from '../leastSquares';
import { type LinearLearner, linearLearner } from '../linearLearner';
import { isRounding } from '../squares/isRounding';
import { moments, type Problem } from '../squares/moments';
import { solveLeastSquares } from '../squares/solveLeastSquares';
import { vector } from '../squares/vectors';
import { chooseLambda } from './chooseLambda';
import { narrow } from './narrow';
import { type RidgeFit, solveRidge } from './solveRidge';

export interface RidgeOptions {
  /** Left out, it is chosen for each target by leave-one-out. */
  readonly lambda?: number;
  /** Penalise each coefficient times its column's standard deviation. The default is true unless `lambda` is given. */
  readonly standardize?: boolean;
  /** Columns, counted from 0, that the penalty leaves alone. */
  readonly unpenalized?: readonly number[];
  /** Fit an intercept, which is never penalised. The default is true. */
  readonly intercept?: boolean;
}

/**
 * Minimises Σwr² + λ‖θ‖², in time n·d·min(n, d), also when it chooses λ.
 *
 * @example
 * ridge().fit([[1, 2], [2, 1], [3, 5], [4, 3]], [5, 4, 13, 9]).lambda;
 */
export function ridge(options?: RidgeOptions): LinearLearner {
  const caller = 'ridge';
  const rules = { lambda: nonNegative, standardize: flag, unpenalized: listOf(wholeNumber(0)), intercept: flag };
  const {
    lambda,
    standardize = lambda === undefined,
    unpenalized,
    intercept = true,
  } = checkOptions(caller, options, rules);
  const exempt = new Set(unpenalized);

  const solve = (problem: Problem, isFree: (column: number) => boolean, scaled: boolean): RidgeFit[] => {
    const measured = moments(caller, problem, intercept);
    const { scatter, total, shift } = measured;
    for (let j = 0; j < problem.X.cols; j++) {
      if (!isRounding(scatter[j][j] / total, shift[j])) continue;
      scatter[j].fill(0);
      for (const row of scatter.slice(j)) row[j] = 0;
    }
    const shares = vector(problem.X.cols, (j) => (isFree(j) ? 0 : scaled ? scatter[j][j] / total : 1));
    if (lambda === undefined) return chooseLambda(caller, problem, intercept, measured, shares);
    return solveRidge(caller, problem, measured, shares, lambda);
  };

  return linearLearner(
    caller,
    (training) => {
      const { rows, cols } = training.X;
      for (const j of exempt) if (j >= cols) fail(caller, `unpenalized has column ${j}, but X has only ${cols}`);
      let fits: RidgeFit[];
      if (lambda === 0) {
        const { thetas, sound } = solveLeastSquares(caller, training, intercept);
        fits = thetas.map((theta) => ({ theta, lambda, freedom: sound.length }));
      } else if (cols - exempt.size > 1.5 * rows) {
        const { X, expand } = narrow(caller, training, intercept, standardize, exempt);
        fits = solve({ ...training, X }, (j) => j >= rows, false).map((fit) => ({ ...fit, theta: expand(fit.theta) }));
      } else fits = solve(training, (j) => exempt.has(j), standardize);
      return {
        thetas: fits.map(({ theta }) => theta),
        settings: {
          lambda: lambda ?? (training.scalar ? fits[0].lambda : fits.map((fit) => fit.lambda)),
          standardize,
          parameters: fits.reduce((sum, { freedom }) => sum + freedom / fits.length, +intercept),
          throughOrigin: !intercept,
        },
      };
    },
    checkIfWeighted,
  );
}
