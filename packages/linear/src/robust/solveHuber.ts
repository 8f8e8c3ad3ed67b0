import { fail } from '@predictors/core';
import { evaluate, huberLoss, type LossPoint, type Task } from '../design/losses';
import { descend } from '../optimize/descend';
import { inverseOf } from '../optimize/inverseOf';
import { dot, zeroVector } from '../squares/vectors';
import { solveQuantile } from './solveQuantile';
import { weightedMedian } from './weightedSelect';

/** 1.345 standard deviations, which is 95% efficient on normal errors, over their median size. */
const DELTA_PER_MEDIAN = 1.345 / 0.6744897501960817;
/** Below this, δ is lost in the rounding of the residuals. */
const LEAST_DELTA = 1e-11;

/**
 * The Huber fit and its δ. With none given, δ comes from the residuals of least squares, or of the median if those are
 * smaller, and then from those of each Huber fit for as long as that shrinks it.
 */
export function solveHuber(task: Task, given?: number): [theta: number[], delta: number] {
  const { design, y, weights } = task;
  const choose = (theta: number[]) => {
    design.multiply(theta);
    const { fitted, factors } = design;
    for (let i = 0; i < y.length; i++) factors[i] = Math.abs(y[i] - fitted[i]);
    return Math.max(DELTA_PER_MEDIAN * weightedMedian(factors, weights), LEAST_DELTA);
  };
  let theta = leastSquaresStart(task);
  let delta = choose(theta);
  // The median distance of y from its median is 1, ties at the median aside.
  if (delta > DELTA_PER_MEDIAN) [theta, delta] = [zeroVector(design.cols), DELTA_PER_MEDIAN];
  delta = given ?? delta;
  for (let round = 0; ; round++) {
    theta = minimize(task, delta, theta);
    const next = given ?? choose(theta);
    if (next >= 0.98 * delta || round > 100) return [theta, delta];
    delta = next;
  }
}

/** Exact where the columns are orthonormal under the task's weights. */
export function leastSquaresStart({ design, y, weights }: Task): number[] {
  let total = 0;
  for (let i = 0; i < y.length; i++) {
    design.factors[i] = weights[i] * y[i];
    total += weights[i];
  }
  return design.combine().map((x) => x / total);
}

function minimize(task: Task, delta: number, start: number[]): number[] {
  // Where δ is small Newton's method gropes, but the optimum is then beside that of the absolute loss.
  if (delta <= LEAST_DELTA) return solveQuantile(task, 0.5);
  return (
    newton(task, delta, start, 30) ??
    newton(task, delta, solveQuantile(task, 0.5), 1000) ??
    fail(task.caller, 'could not reach the optimum; give a larger delta, or use leastAbsolute()')
  );
}

function newton(task: Task, delta: number, start: number[], steps: number): number[] | undefined {
  const { design, y, weights } = task;
  const loss = huberLoss(delta);
  const direction = ({ gradient, imbalance }: LossPoint) => {
    const { fitted, factors } = design;
    // Rows on the straight part have no curvature. They are lent some, less and less, to keep the step bounded.
    const lent = Math.min(imbalance, 1) * delta;
    for (let i = 0; i < y.length; i++) {
      const size = Math.abs(y[i] - fitted[i]);
      factors[i] = 2 * weights[i] * (size > delta ? lent / size : 1);
    }
    const hessian = design.gram();
    return inverseOf(hessian, 1e-9 * hessian[0][0])(gradient).map((x) => -x);
  };
  for (const { theta, gradient, imbalance } of descend((x) => evaluate(task, loss, x), start, direction, 0.1)) {
    if (imbalance < 1e-11 || dot(gradient, gradient) < 1e-30 * (1 + dot(theta, theta))) return theta;
    if (!steps--) break;
  }
  return undefined;
}
