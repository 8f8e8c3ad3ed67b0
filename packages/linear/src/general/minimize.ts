import { fail } from '@predictors/core';
import { type Design, evaluate, type Loss } from '../design/design';
import { descend } from '../optimize/descend';
import { lbfgs } from '../optimize/lbfgs';
import { sumOf } from '../robust/weightedSelect';
import { addMultiple, dot } from '../squares/vectors';
import type { Penalty } from './penalty';

/** Yields each step down the loss plus the penalty, until it has converged or no step helps. */
export function* minimize(design: Design, loss: Loss, start: number[], penalty: Penalty, memory: number) {
  const { caller, y, weights, fitted } = design;
  const at = (theta: number[]) => {
    const point = evaluate(design, loss, theta);
    const pull = penalty.gradient(theta);
    addMultiple(point.gradient, 1, pull);
    return { ...point, value: point.value + dot(pull, theta) / 2 };
  };

  const { value, force } = at(start);
  if (!Number.isFinite(value + force))
    fail(caller, 'the loss or its derivative is not finite at the start; check them, or rescale y');
  // The columns are orthonormal, so the loss curves about equally in every direction: for squares, exactly.
  const total = sumOf(weights);
  let distance = 0;
  for (let i = 0; i < y.length; i++) distance += (weights[i] / total) * Math.abs(y[i] - fitted[i]);
  const curvature = force / distance || total;
  const guess = (gradient: number[]) => gradient.map((x, j) => x / (curvature + penalty.curvatures[j]));

  for (const { theta, value, gradient, force } of descend(at, start, lbfgs(memory, guess))) {
    const length = Math.sqrt(dot(theta, theta));
    if (!(length < 1e12 * (1 + distance + Math.sqrt(dot(start, start)))))
      fail(caller, 'the fit diverges, as the loss has no minimum');
    const slope = Math.sqrt(curvature * dot(gradient, guess(gradient)));
    const converged = slope <= 1e-9 * force + 1e-14 * curvature * (1 + length);
    yield { theta, value, converged };
    if (converged) return;
  }
}
