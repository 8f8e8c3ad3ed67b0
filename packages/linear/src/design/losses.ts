import type { Point } from '../optimize/descend';
import { dot } from '../squares/vectors';
import type { Design } from './design';

/** One target of a fit in whitened coordinates. `y` is of order 1. */
export interface Task {
  readonly caller: string;
  readonly design: Design;
  readonly y: Float64Array;
  readonly weights: Float64Array;
}

/** Gives the total loss of the residuals `y − design.fitted`, and writes its derivative by each into `design.factors`. */
export type Loss = (task: Task) => number;

export interface LossPoint extends Point {
  /** The gradient's length, as a share of what it would be if the rows did not pull against each other. */
  readonly imbalance: number;
  /** The sum of the sizes of the rows' pulls. */
  readonly force: number;
}

export function evaluate(task: Task, loss: Loss, theta: number[]): LossPoint {
  const { multiply, combine, factors } = task.design;
  multiply(theta);
  const value = loss(task);
  const gradient = combine().map((x) => -x);
  let force = 0;
  for (let i = 0; i < factors.length; i++) force += Math.abs(factors[i]);
  return { theta, value, gradient, force, imbalance: Math.sqrt(dot(gradient, gradient)) / (force || 1) };
}

/** r² within ±δ, and 2δ|r| − δ² beyond. An infinite δ makes it the squared loss. */
export function huberLoss(delta: number): Loss {
  return ({ design: { fitted, factors }, y, weights }) => {
    let sum = 0;
    for (let i = 0; i < y.length; i++) {
      const r = y[i] - fitted[i];
      const clipped = Math.max(-delta, Math.min(delta, r));
      factors[i] = 2 * weights[i] * clipped;
      sum += weights[i] * clipped * (2 * r - clipped);
    }
    return sum;
  };
}

export function pinballLoss(q: number): Loss {
  return ({ design: { fitted, factors }, y, weights }) => {
    let sum = 0;
    for (let i = 0; i < y.length; i++) {
      const r = y[i] - fitted[i];
      factors[i] = weights[i] * (q - +(r < 0));
      sum += factors[i] * r;
    }
    return sum;
  };
}
