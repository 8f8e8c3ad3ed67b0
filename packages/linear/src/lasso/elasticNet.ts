import { checkOptions, createRandom, flag, fraction, indices, integer, nonNegative, shuffle } from '@predictors/core';
import { checkIfWeighted } from '../leastSquares';
import { type LinearLearner, linearLearner } from '../linearLearner';
import { solveLeastSquares } from '../squares/solveLeastSquares';
import { tabulate } from '../squares/vectors';
import { fitPath } from './fitPath';
import { fromResiduals } from './fromResiduals';
import { fromScatter } from './fromScatter';

export interface LassoOptions {
  /** Left out, it is chosen for each target by 5-fold cross-validation. */
  readonly lambda?: number;
  /** Penalise each coefficient times its column's standard deviation. The default is true unless `lambda` is given. */
  readonly standardize?: boolean;
  /** Fit an intercept, which is never penalised. The default is true. */
  readonly intercept?: boolean;
  /** For the folds. */
  readonly seed?: number;
}

export interface ElasticNetOptions extends LassoOptions {
  /** The share of the penalty that is ‖θ‖₁, above 0 and at most 1. The default is 0.5. */
  readonly l1Ratio?: number;
}

const FOLDS = 5;

/**
 * Minimises Σwr²/(2Σw) + λ‖θ‖₁, which sets some coefficients to exactly 0. It takes time about n·d·min(n, d).
 *
 * @example
 * lasso({ lambda: 1 }).fit([[1, 2], [2, 1], [3, 5]], [5, 4, 13]).coefficients;
 */
export function lasso(options?: LassoOptions): LinearLearner {
  const rules = { lambda: nonNegative, standardize: flag, intercept: flag, seed: integer };
  return sparseLearner('lasso', { ...checkOptions('lasso', options, rules), l1Ratio: 1 });
}

/**
 * Minimises Σwr²/(2Σw) + λ·l1Ratio·‖θ‖₁ + λ(1 − l1Ratio)‖θ‖²/2, at the cost of `lasso`.
 * It shares a coefficient among correlated columns where `lasso` picks one of them.
 *
 * @example
 * elasticNet({ lambda: 1, l1Ratio: 0.7 }).fit([[1, 2], [2, 1], [3, 5]], [5, 4, 13]).coefficients;
 */
export function elasticNet(options?: ElasticNetOptions): LinearLearner {
  const rules = { lambda: nonNegative, l1Ratio: fraction, standardize: flag, intercept: flag, seed: integer };
  return sparseLearner('elasticNet', checkOptions('elasticNet', options, rules));
}

function sparseLearner(caller: string, options: ElasticNetOptions): LinearLearner {
  const { lambda, l1Ratio = 0.5, standardize = lambda === undefined, intercept = true, seed } = options;
  return linearLearner(
    caller,
    (training) => {
      const { rows, cols } = training.X;
      let fits: { theta: number[]; lambda: number }[];
      if (lambda === 0)
        fits = solveLeastSquares(caller, training, intercept).thetas.map((theta) => ({ theta, lambda }));
      else {
        const folds = lambda === undefined && rows > 1 ? drawFolds(rows, seed) : [];
        const quadratics = (cols > rows ? fromResiduals : fromScatter)(caller, training, intercept, folds);
        fits = tabulate(training.Y.cols, (target) => {
          const heldOut = folds.map((_, fold) => quadratics(target, fold));
          return fitPath(caller, quadratics(target), heldOut, { lambda, l1Ratio, standardize });
        });
      }
      const thetas = fits.map(({ theta }) => theta);
      const nonzero = thetas.flatMap((theta) => theta.slice(0, cols)).filter(Boolean).length;
      return {
        thetas,
        settings: {
          lambda: lambda ?? (training.scalar ? fits[0].lambda : fits.map((fit) => fit.lambda)),
          standardize,
          parameters: nonzero / thetas.length + +intercept,
          throughOrigin: !intercept,
        },
      };
    },
    checkIfWeighted,
  );
}

/** Each fold's rows, in their own order so that they are read from memory in order. */
function drawFolds(rows: number, seed: number | undefined): number[][] {
  const places = shuffle(indices(rows), createRandom(seed));
  const folds = tabulate(Math.min(FOLDS, rows), (): number[] => []);
  for (let i = 0; i < rows; i++) folds[places[i] % FOLDS].push(i);
  return folds;
}
