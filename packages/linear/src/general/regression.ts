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
import { inUnits } from '../design/inUnits';
import { locate } from '../design/locate';
import { freezeLinearModel, type LinearModel, type VectorLinearModel } from '../linearModel';
import { centredColumns } from '../squares/centredColumns';
import { tabulate, zeroVector } from '../squares/vectors';
import { chooseLoss, type RegressionLoss } from './chooseLoss';
import { minimize } from './minimize';
import { createPenalty, straighten } from './penalty';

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
  const memory = optimizer === 'gradientDescent' ? 0 : 20;

  return iterative(function* (inputs: unknown, y: unknown, fitOptions?: FitOptions<unknown>) {
    const { X, Y, weights, scalar } = readTraining(caller, inputs, y, fitOptions);
    const units = standardize ? centredColumns(caller, X, weights, true).variances.map(Math.sqrt) : undefined;
    const { shape, fill, axes, restore } = coordinates(caller, units ? inUnits(X, X.data, units) : X, weights);
    if (lambda) straighten(axes);
    const design = createDesign(caller, shape);
    fill(design);
    design.weights.fill(1).set(weights ?? []);

    // A row for each input and then the intercepts. A target whose turn has not come has zeros.
    const parameters = new Float64Array((X.cols + 1) * Y.cols);
    const widths = zeroVector(Y.cols);
    const ended = tabulate(Y.cols, () => ({ value: 0, converged: false }));
    const model = () =>
      freezeLinearModel(parameters.slice(0, -Y.cols), parameters.slice(-Y.cols), scalar, {
        learner: caller,
        // Under a penalty the effective number depends on the loss, and is not known.
        ...(!lambda && { parameters: shape[1] }),
        lambda,
        standardize,
        ...(hasWidth && { delta: scalar ? widths[0] : [...widths] }),
        converged: ended.every(({ converged }) => converged),
      });
    for (let k = 0, step = 0; k < Y.cols; k++) {
      const target = locate(caller, Y, k, design.weights, design.y);
      const chosen = chooseLoss(design, target.unit, loss, delta);
      widths[k] = chosen.width;
      const penalty = createPenalty(axes, 2 * lambda * (target.unit / chosen.size) * target.unit);
      let left = maxSteps;
      for (const { theta, value, converged } of minimize(design, chosen.loss, chosen.theta, penalty, memory)) {
        const restored = restore(theta, target);
        units?.forEach((unit, j) => {
          restored[j] = unit && restored[j] / unit;
          restored[X.cols] -= restored[j] * X.data[j];
        });
        for (const [j, x] of restored.entries()) {
          parameters[j * Y.cols + k] = Number.isFinite(x) ? x : fail(caller, 'a coefficient overflows; rescale X or y');
        }
        ended[k] = { value: chosen.size * value, converged };
        yield { step: ++step, steps: maxSteps * Y.cols, loss: ended.reduce((sum, end) => sum + end.value, 0), model };
        if (!--left) break;
      }
    }
  }) as RegressionLearner;
}
