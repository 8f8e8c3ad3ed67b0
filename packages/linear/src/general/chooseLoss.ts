import { fail } from '@predictors/core';
import { type Design, evaluate, type Loss } from '../design/design';
import { leastSquaresStart, solveHuber } from '../robust/solveHuber';
import { zeroVector } from '../squares/vectors';

/** A loss of the residual r = y − prediction, in the units of y, and its derivative by r. */
export interface OwnLoss {
  readonly value: (r: number) => number;
  readonly derivative: (r: number) => number;
}

export type RegressionLoss = 'squared' | 'huber' | 'logSumExp' | OwnLoss;

/** `loss` takes the design's residuals, and times `size` is in the data's units. `theta` is where to start. */
export function chooseLoss(design: Design, unit: number, given: RegressionLoss, delta?: number) {
  const flat = zeroVector(design.cols);
  if (given === 'squared')
    return { loss: design.clipped(2, -Infinity, Infinity), size: unit * unit, width: 0, theta: flat };
  const line = leastSquaresStart(design);
  let [loss, size, width] = [ownLoss(design, given as OwnLoss, unit), 1, delta ?? 0];
  if (given === 'huber') {
    // Where most rows fit exactly δ would vanish, and the loss with it.
    width ||= unit * Math.max(solveHuber(design)[1], 0.01);
    [loss, size] = [design.clipped(2, (-2 * width) / unit, (2 * width) / unit), unit * unit];
  } else if (given === 'logSumExp') {
    design.multiply(line);
    width ||= (unit * Math.max(largestResidual(design), 1e-6)) / 50;
    [loss, size] = [logSumExpLoss(design, width / unit), unit];
  } else
    checkDerivative(
      design.caller,
      given,
      design.y.slice(0, 100).map((r) => r * unit),
    );
  return {
    loss,
    size,
    width,
    theta: evaluate(design, loss, flat).value < evaluate(design, loss, line).value ? flat : line,
  };
}

function largestResidual({ fitted, y }: Design): number {
  let largest = 0;
  for (let i = 0; i < y.length; i++) largest = Math.max(largest, Math.abs(y[i] - fitted[i]));
  return largest;
}

/** δ·log Σw(exp(r/δ) + exp(−r/δ)), which tends to the largest |r| as δ shrinks. */
function logSumExpLoss(design: Design, delta: number): Loss {
  const { y, weights, fitted, factors } = design;
  return () => {
    const largest = largestResidual(design);
    // Most terms are far too small to count, and cost the most to compute.
    const term = (gap: number) => (gap > -50 * delta ? Math.exp(gap / delta) : 0);
    let sum = 0;
    for (let i = 0; i < y.length; i++) {
      const above = term(y[i] - fitted[i] - largest);
      const below = term(fitted[i] - y[i] - largest);
      factors[i] = weights[i] * (above - below);
      sum += weights[i] * (above + below);
    }
    for (let i = 0; i < y.length; i++) factors[i] /= sum;
    return largest + delta * Math.log(sum);
  };
}

function ownLoss({ y, weights, fitted, factors }: Design, { value, derivative }: OwnLoss, unit: number): Loss {
  return () => {
    let sum = 0;
    for (let i = 0; i < y.length; i++) {
      const r = unit * (y[i] - fitted[i]);
      factors[i] = weights[i] * unit * derivative(r);
      sum += weights[i] * value(r);
    }
    return sum;
  };
}

/** A wrong sign or factor would otherwise end in a poor fit with no word why. A few rows may sit on kinks. */
function checkDerivative(caller: string, { value, derivative }: OwnLoss, residuals: Float64Array): void {
  const wrong = residuals.filter((r) => {
    const h = 1e-5 * r;
    const change = value(r + h) - value(r - h);
    return Math.abs(change - 2 * h * derivative(r)) > 0.01 * Math.abs(change) + 1e-12 * (1 + Math.abs(value(r)));
  });
  if (wrong.length > residuals.length / 2) {
    fail(
      caller,
      `loss.derivative gives ${derivative(wrong[0])} at r = ${wrong[0]}, which is not the slope of loss.value`,
    );
  }
}
