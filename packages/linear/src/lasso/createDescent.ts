import { fail } from '@predictors/core';
import { withViews } from '@predictors/linalg/blocks/view';
import { choleskyInPlace, solveCholesky } from '@predictors/linalg/factorizations/choleskyInPlace';
import { tabulate, zeroVector } from '../squares/vectors';
import { dropUnknown } from './dropUnknown';
import type { Quadratic } from './quadratic';

const MOST_ROUNDS = 10_000;

export interface Descent {
  readonly theta: number[];
  /** Moves θ until no coordinate could change the fit by more than `tolerance` of the size of its terms. */
  readonly settle: (lambda: number, tolerance: number) => void;
}

/**
 * Cyclic coordinate descent (Friedman, Hastie and Tibshirani), which finds the zeros. Where correlated columns
 * make it crawl, Newton's method finishes the other coefficients. `scales` multiply θ in the penalty.
 */
export function createDescent(
  caller: string,
  quadratic: Quadratic,
  scales: readonly number[],
  l1Ratio: number,
): Descent {
  const { variances, slope, move, covariance } = quadratic;
  const theta = zeroVector(scales.length);
  const varying = tabulate(scales.length, (j) => j).filter((j) => variances[j] > 0);
  // Columns whose pull is near the penalty are the likely next to enter (the strong rule of Tibshirani et al.).
  const likely = new Uint8Array(scales.length);
  let candidates: number[] = [];
  let [l1, l2] = [0.5, 0.5];
  const assign = (j: number, value: number) => {
    move(j, value - theta[j]);
    theta[j] = value;
  };

  /** Returns the largest change in the fit. */
  const sweep = (columns: number[]) => {
    let change = 0;
    for (const j of columns) {
      const pull = slope(j) + variances[j] * theta[j];
      const excess = Math.abs(pull) - l1 * scales[j];
      const value = excess > 0 ? (pull > 0 ? excess : -excess) / (variances[j] + l2 * scales[j] * scales[j]) : 0;
      likely[j] = +(excess > -0.35 * l1 * scales[j]);
      if (value === theta[j]) continue;
      change = Math.max(change, Math.abs(value - theta[j]) * Math.sqrt(variances[j]));
      assign(j, value);
    }
    return change;
  };

  /** Steps towards the optimum for the present signs. A coefficient that reaches 0 on the way stays there. */
  const newton = (columns: number[]) =>
    withViews(
      caller,
      [
        [columns.length, columns.length],
        [columns.length, 1],
      ],
      (hessian, steps) => {
        const { f64 } = hessian.heap;
        columns.forEach((j, a) => {
          const row = hessian.at + a * hessian.rowStep;
          const ridge = l2 * scales[j] * scales[j];
          for (let b = a + 1; b < columns.length; b++) f64[row + b] = covariance(j, columns[b]);
          // The damping turns dependent columns into a long step, which ends where one of them reaches 0.
          f64[row + a] = variances[j] * (1 + 1e-12) + ridge;
          f64[steps.at + a] = slope(j) - l1 * scales[j] * Math.sign(theta[j]) - ridge * theta[j];
        });
        if (choleskyInPlace(hessian) < columns.length) return;
        const step = f64.subarray(steps.at, steps.at + columns.length);
        const pulls = step.slice();
        const values = Float64Array.from(columns, (j) => theta[j]);
        for (let reach = 0; reach < 1;) {
          step.set(pulls);
          solveCholesky(hessian, steps);
          reach = 1;
          for (let a = 0; a < step.length; a++)
            if (values[a] * step[a] < 0) reach = Math.min(reach, -values[a] / step[a]);
          for (let a = 0; a < step.length; a++) {
            if (!values[a]) continue;
            values[a] = -values[a] / step[a] === reach ? 0 : values[a] + reach * step[a];
            pulls[a] *= values[a] ? 1 - reach : 0;
            if (!values[a]) dropUnknown(hessian, a);
          }
        }
        for (const [a, j] of columns.entries()) assign(j, values[a]);
      },
    );

  const settle = (lambda: number, tolerance: number) => {
    [l1, l2] = [lambda * l1Ratio, lambda * (1 - l1Ratio)];
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const size = candidates.reduce((sum, j) => sum + Math.abs(theta[j]) * Math.sqrt(variances[j]), 0);
      const enough = Math.max(tolerance * Math.sqrt(quadratic.targetVariance), 1e-14 * size);
      // This many sweeps cost about as much as one Newton step.
      let sweeps = 4 + (candidates.length >> 6);
      while (sweeps && sweep(candidates) > enough) sweeps--;
      if (!sweeps) newton(candidates.filter((j) => theta[j]));
      const change = sweep(varying);
      candidates = varying.filter((j) => likely[j]);
      if (change <= enough) return;
    }
    fail(caller, `did not reach the optimum at lambda ${lambda}; raise lambda, or use ridge()`);
  };
  return { theta, settle };
}
