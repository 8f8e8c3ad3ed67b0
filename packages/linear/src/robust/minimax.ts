import { checkOptions } from '@predictors/core';
import { type Design, withDesign } from '../design/design';
import { checkIfWeighted } from '../leastSquares';
import { type LinearLearner, linearLearner } from '../linearLearner';
import { addMultiple, dot, zeroVector } from '../squares/vectors';
import { fitEachTarget } from './fitEachTarget';
import { leastRows } from './leastRows';
import { simplex } from './simplex';

/**
 * Minimises the largest w·|r| exactly: the Chebyshev or L∞ fit. It takes time about n·d² + d⁴.
 *
 * @example
 * minimax().fit([0, 1, 2], [0, 1, 0]).predictOne(1); // 0.5
 */
export function minimax(options?: Record<string, never>): LinearLearner {
  const caller = 'minimax';
  checkOptions(caller, options, {});
  return linearLearner(
    caller,
    (training) => {
      const { thetas, parameters } = fitEachTarget(caller, training, (design) => [solveMinimax(design)]);
      return { thetas, settings: { parameters } };
    },
    checkIfWeighted,
  );
}

/**
 * Minimises t subject to ±w·r ≤ t, for a growing set of the worst rows, until no other row is worse than t.
 * Breaking a bound costs 2 for each 1 that it saves in t, so the optimum breaks none.
 */
function solveMinimax(design: Design): number[] {
  const { caller, rows, cols, y, weights, fitted, factors } = design;
  let heaviest = 0;
  for (let i = 0; i < rows; i++) {
    factors[i] = y[i] / rows;
    heaviest = Math.max(heaviest, weights[i]);
  }
  // The columns are orthonormal, so this is least squares.
  const [theta] = design.combine();
  const room = factors;
  // Each is 2·row, plus 1 if it bounds the residual from below.
  const bounds = new Set<number>();
  for (let t = 0; ;) {
    design.multiply(theta);
    for (let i = 0; i < rows; i++) room[i] = t - (weights[i] / heaviest) * Math.abs(y[i] - fitted[i]);
    const rounding = 1e-13 * (1 + t + Math.sqrt(dot(theta, theta)));
    const known = bounds.size;
    for (const i of leastRows(room, 4 * cols + 40)) if (room[i] < -rounding) bounds.add(2 * i + +(y[i] < fitted[i]));
    if (bounds.size === known) return theta;

    // The unknowns are the change in θ, and t. The last row keeps t from going below 0.
    const step = withDesign(caller, [bounds.size + 1, cols + 1], (active) => {
      active.weights.fill(1);
      let k = 0;
      for (const bound of bounds) {
        const i = bound >> 1;
        const scale = (bound & 1 ? -weights[i] : weights[i]) / heaviest;
        active.z.set([...design.row(i).map((x) => scale * x), 1], k * active.cols);
        active.y[k++] = scale * (y[i] - fitted[i]);
      }
      active.z[k * active.cols + cols] = 1;
      return simplex(active, 0, 2, [...zeroVector(cols), -1]) as number[];
    });
    t = step.pop() as number;
    addMultiple(theta, 1, step);
  }
}
