import { fail } from '@predictors/core';
import { type Design, evaluate, type LossPoint } from '../design/design';
import { descend } from '../optimize/descend';
import { inverseOf } from '../optimize/inverseOf';
import { lbfgs } from '../optimize/lbfgs';
import { dot, zeroVector } from '../squares/vectors';
import { solveQuantile } from './solveQuantile';
import { sumOf, weightedMedian } from './weightedSelect';

/** 1.345 standard deviations, which is 95% efficient on normal errors, over their median size. */
const DELTA_PER_MEDIAN = 1.9940999838900346;
/** Below this, δ is lost in the rounding of the residuals. */
const LEAST_DELTA = 1e-11;

/** The Huber fit and its δ. With none given, δ follows the residuals of each fit until it moves by less than 2%. */
export function solveHuber(design: Design, given?: number): [theta: number[], delta: number] {
  const { rows, y, weights, fitted, factors } = design;
  const choose = (theta: number[]) => {
    design.multiply(theta);
    for (let i = 0; i < rows; i++) factors[i] = Math.abs(y[i] - fitted[i]);
    return Math.max(DELTA_PER_MEDIAN * weightedMedian(factors, weights, fitted), LEAST_DELTA);
  };
  let theta = leastSquaresStart(design);
  let delta = choose(theta);
  // y's median distance from its median is about 1, so outliers have thrown least squares further off than no fit.
  if (delta > 2 * DELTA_PER_MEDIAN) [theta, delta] = [zeroVector(design.cols), DELTA_PER_MEDIAN];
  delta = given ?? delta;
  for (let round = 0; ; round++) {
    theta = minimize(design, delta, theta);
    const next = given ?? choose(theta);
    if (Math.abs(next - delta) <= 0.02 * delta || round > 100) return [theta, delta];
    delta = next;
  }
}

/** Exact where the columns are orthonormal under the design's weights. */
export function leastSquaresStart({ y, weights, factors, combine }: Design): number[] {
  const total = sumOf(weights);
  for (let i = 0; i < y.length; i++) factors[i] = (weights[i] / total) * y[i];
  return combine()[0];
}

function minimize(design: Design, delta: number, start: number[]): number[] {
  // Where δ is small Newton's method gropes, but the optimum is then beside that of the absolute loss.
  if (delta <= LEAST_DELTA) return solveQuantile(design, 0.5);
  return (
    walk(design, delta, start, 30) ??
    walk(design, delta, solveQuantile(design, 0.5), 1000, 0) ??
    fail(design.caller, 'could not reach the optimum; give a larger delta, or use leastAbsolute()')
  );
}

/** On uncorrelated columns a few `cheap` steps of L-BFGS are usually enough. Newton's method takes the rest. */
function walk(design: Design, delta: number, start: number[], steps: number, cheap = 15): number[] | undefined {
  const { y, weights, fitted, factors } = design;
  const loss = design.clipped(1, -delta, delta);
  const total = sumOf(weights);
  const quasiNewton = lbfgs(cheap, (gradient) => gradient.map((x) => x / total));
  const direction = (point: LossPoint) => {
    if (cheap-- > 0) return quasiNewton(point);
    const { gradient, force } = point;
    // Rows on the straight part have no curvature. They are lent some, less and less, to keep the step bounded.
    const lent = Math.min(Math.sqrt(dot(gradient, gradient)) / force, 1) * delta;
    for (let i = 0; i < y.length; i++) {
      const size = Math.abs(y[i] - fitted[i]);
      factors[i] = weights[i] * (size > delta ? lent / size : 1);
    }
    const hessian = design.gram();
    steps--;
    return inverseOf(hessian, 1e-9 * hessian[0][0])(gradient).map((x) => -x);
  };
  for (const { theta, gradient, force } of descend((x) => evaluate(design, loss, x), start, direction, 0.3)) {
    if (dot(gradient, gradient) < 1e-21 * force * force + 1e-30 * total * total * (1 + dot(theta, theta))) return theta;
    if (!steps) break;
  }
  return undefined;
}
