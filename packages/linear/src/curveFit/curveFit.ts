import {
  callback,
  checkOptions,
  checkValue,
  type FitOptions,
  type IterativeLearner,
  iterative,
  type Numbers,
  readTraining,
  requireOneTarget,
  text,
  wholeNumber,
} from '@predictors/core';
import { type Curve, type CurveModel, checkCurve, curveModel, readTheta, runCurve } from './curveModel';
import { levenbergMarquardt } from './levenbergMarquardt';

export interface CurveFitOptions<X = number> {
  readonly curve: Curve<X>;
  /** The θ to start from. */
  readonly initial: Numbers;
  /** What `curve` is saved as, and `load` looks for. The default is the function's own name. */
  readonly name?: string;
  /** The default is 1,000. */
  readonly maxSteps?: number;
}

/**
 * Minimises Σw(y − g(x, θ))² from `initial` by the Levenberg-Marquardt method, for one target. With p parameters
 * a step calls g about n·(p + 1) times. It finds a local minimum, so start θ at the right order of magnitude.
 *
 * @example
 * curveFit({ curve: (x, [a, k]) => a * Math.exp(-k * x), initial: [1, 1] }).fit([0, 1, 2], [8, 4, 2]).theta; // [8, ln 2]
 */
export function curveFit<X = number>(options: CurveFitOptions<X>): IterativeLearner<CurveModel> {
  const caller = 'curveFit';
  const rules = { curve: 0, initial: 0, name: text, maxSteps: wholeNumber(1) } as const;
  const { curve, name = curve?.name || 'curve', maxSteps = 1000, ...given } = checkOptions(caller, options, rules);
  checkValue(caller, 'curve', curve, callback);
  const initial = readTheta(caller, 'initial', given.initial);
  return iterative(function* (inputs: unknown, y: unknown, fitOptions?: FitOptions<CurveModel>) {
    const training = readTraining(caller, inputs, y, fitOptions);
    requireOneTarget(caller, training);
    const { X } = training;
    const g = (theta: number[], out: Float64Array, first?: number) => runCurve(curve, X, theta, out, first);
    const start = new Float64Array(X.rows);
    g(initial, start);
    checkCurve(caller, start, `check initial, and that curve takes x as a ${X.cols === 1 ? 'number' : 'list'}`);
    let step = 0;
    for (const { theta, loss, converged } of levenbergMarquardt(g, training, initial, start)) {
      const model = () => curveModel({ curve, name, theta, inputs: X.cols, converged });
      yield { step: ++step, steps: maxSteps, loss, model };
      if (step === maxSteps) return;
    }
  });
}
