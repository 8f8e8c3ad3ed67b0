import {
  callback,
  checkOptions,
  checkValue,
  type FitOptions,
  fail,
  flag,
  type IterativeVectorLearner,
  iterative,
  nonNegative,
  oneOf,
  positive,
  readTraining,
  wholeNumber,
} from '@predictors/core';
import { coordinates } from '../design/coordinates';
import { createDesign } from '../design/design';
import { locate } from '../design/locate';
import { spreadOf } from '../design/spreadOf';
import { inUnits } from '../design/units';
import { freezeLinearModel, type LinearModel, type VectorLinearModel } from '../linearModel';
import { fromEntries } from '../squares/rowSpace';
import { dot, tabulate } from '../squares/vectors';
import { chooseLoss, type RegressionLoss } from './chooseLoss';
import { minimize } from './minimize';

export interface RegressionOptions {
  /** The default is `'squared'`. */
  readonly loss?: RegressionLoss;
  /** The width of `'huber'` or `'logSumExp'`, in the units of y. Left out, it follows the residuals. */
  readonly delta?: number;
  /** The default is 0, which is no penalty. */
  readonly lambda?: number;
  /** Penalises each coefficient times its column's standard deviation. The default is false. */
  readonly standardize?: boolean;
  /** The default is `'lbfgs'`. */
  readonly optimizer?: 'lbfgs' | 'gradientDescent';
  /** The most steps for each target. The default is 10,000. */
  readonly maxSteps?: number;
}

type RegressionLearner = IterativeVectorLearner<LinearModel, VectorLinearModel>;

/**
 * The general linear fit: minimises Σw·loss(r) + λ‖θ‖² by following the gradient, with a line search. It works on
 * uncorrelated columns, so units do not slow it. Making those takes time n·d², and then a step takes n·d.
 *
 * @example
 * const cauchy = { value: (r: number) => Math.log1p(r * r), derivative: (r: number) => (2 * r) / (1 + r * r) };
 * regression({ loss: cauchy, lambda: 0.1 }).fit([1, 2, 3, 4, 5], [2, 4, 60, 8, 10]).coefficients; // about [2]
 */
export function regression(options?: RegressionOptions): RegressionLearner {
  const caller = 'regression';
  const {
    loss: given = 'squared',
    delta,
    lambda = 0,
    standardize = false,
    optimizer,
    maxSteps = 10_000,
  } = checkOptions(caller, options, {
    loss: 0,
    delta: positive,
    lambda: nonNegative,
    standardize: flag,
    optimizer: oneOf('lbfgs', 'gradientDescent'),
    maxSteps: wholeNumber(1),
  });
  const loss = typeof given === 'object' ? ({ value: given?.value, derivative: given?.derivative } as const) : given;
  if (typeof loss !== 'object') checkValue(caller, 'loss', loss, oneOf('squared', 'huber', 'logSumExp'));
  else for (const [name, part] of Object.entries(loss)) checkValue(caller, `loss.${name}`, part, callback);
  const hasWidth = loss === 'huber' || loss === 'logSumExp';
  if (delta && !hasWidth) fail(caller, 'delta needs loss "huber" or "logSumExp"');

  return iterative(function* (inputs: unknown, y: unknown, fitOptions?: FitOptions<unknown>) {
    const { X, Y, weights = new Float64Array(X.rows).fill(1), scalar } = readTraining(caller, inputs, y, fitOptions);
    const units = standardize ? spreadOf(caller, X, weights).deviations : undefined;
    const { rank, fill, axes, restore } = coordinates(caller, units ? inUnits(X, X.data, units) : X, weights);
    const design = createDesign(caller, X.rows, rank);
    fill(design);
    // The Hessian of the penalty, which spares the constant.
    const penalty = tabulate(rank, (j) =>
      tabulate(rank, (k) => j && k && lambda && 2 * lambda * dot(axes[j - 1], axes[k - 1])),
    );

    const fits = tabulate(Y.cols, (column) => {
      const target = locate(Y, column, weights);
      const task = { caller, design, y: target.values, weights };
      return { target, task, ...chooseLoss(task, target.unit, loss, delta), value: 0, converged: false };
    });
    const model = () => {
      const thetas = fits.map(({ theta, target }) => {
        const restored = restore(theta, target);
        units?.forEach((unit, j) => {
          restored[j] = unit && restored[j] / unit;
          restored[X.cols] -= restored[j] * X.data[j];
        });
        return restored;
      });
      const { data } = fromEntries(X.cols + 1, Y.cols, (j, k) => thetas[k][j]);
      if (!data.every(Number.isFinite)) fail(caller, 'a coefficient overflows; rescale X or y');
      const widths = fits.map(({ width }) => width);
      return freezeLinearModel(data.slice(0, -Y.cols), data.slice(-Y.cols), scalar, {
        learner: caller,
        lambda,
        standardize,
        ...(hasWidth && { delta: delta ?? (scalar ? widths[0] : widths) }),
        converged: fits.every(({ converged }) => converged),
      });
    };

    // The targets take their steps together, so that the loss is always that of the whole model.
    const memory = optimizer === 'gradientDescent' ? 0 : 20;
    const walks = fits.map((fit) => minimize(fit, fit.target.unit, penalty, memory));
    for (let step = 1; step <= maxSteps; step++) {
      if (walks.map((walk) => walk.next().done).every(Boolean)) return;
      yield { step, steps: maxSteps, loss: fits.reduce((sum, { value }) => sum + value, 0), model };
    }
  }) as RegressionLearner;
}
