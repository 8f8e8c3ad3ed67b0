import { fail } from '@predictors/core';
import { evaluate, type Loss, type Task } from '../design/losses';
import { descend } from '../optimize/descend';
import { inverseOf } from '../optimize/inverseOf';
import { lbfgs } from '../optimize/lbfgs';
import { addMultiple, dot } from '../squares/vectors';

/** One target's fit. Its objective is `size`·loss plus the penalty. */
interface Fit {
  readonly task: Task;
  readonly loss: Loss;
  readonly size: number;
  theta: number[];
  value: number;
  converged: boolean;
}

/** Moves `fit` on by one step each time, until it has converged or no step helps. `penalty` is a Hessian. */
export function* minimize(fit: Fit, unit: number, penalty: number[][], memory: number): Generator<void, void> {
  const { task, loss, size } = fit;
  const { fitted } = task.design;
  const { caller, y } = task;
  const strength = (unit * unit) / size;
  const at = (theta: number[]) => {
    const { value, gradient, force } = evaluate(task, loss, theta);
    const pull = penalty.map((row) => strength * dot(row, theta));
    addMultiple(gradient, 1, pull);
    return { theta, gradient, force, value: value + dot(pull, theta) / 2 };
  };

  const { value, force } = at(fit.theta);
  if (!Number.isFinite(value + force))
    fail(caller, `the loss or its derivative is not finite at the start; check them, or rescale y`);
  // The columns are orthonormal, so the loss curves about equally in every direction: for squares, exactly.
  let [total, distance] = [0, 0];
  for (let i = 0; i < y.length; i++) {
    total += task.weights[i];
    distance += task.weights[i] * Math.abs(y[i] - fitted[i]);
  }
  const curvature = (force * total) / distance || total;
  const guess = inverseOf(
    penalty.map((row, j) => row.slice(0, j + 1).map((x) => strength * x)),
    curvature,
  );

  for (const { theta, value, gradient, force } of descend(at, fit.theta, lbfgs(memory, guess))) {
    const length = Math.sqrt(dot(theta, theta));
    if (!(length < 1e12 * (1 + distance / total) + 1e3 * Math.sqrt(dot(fit.theta, fit.theta)))) {
      fail(caller, 'the fit diverges, as the loss has no minimum');
    }
    const slope = Math.sqrt(curvature * dot(gradient, guess(gradient)));
    const converged = slope <= 1e-9 * force + 1e-14 * curvature * (1 + length);
    Object.assign(fit, { theta, value: size * value, converged });
    yield;
    if (converged) return;
  }
}
