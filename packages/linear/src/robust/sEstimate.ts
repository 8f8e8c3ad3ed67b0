import { indices, type Random, shuffle } from '@predictors/core';
import { type Design, withRows } from '../design/design';
import { addMultiple, zeroVector } from '../squares/vectors';
import { type Candidate, refine, reweightedStep } from './bisquare';

/** Weights that favour the rows in the middle of X. */
export interface Central {
  readonly soft: Float64Array;
  readonly hard: (row: number) => number;
}

/**
 * The fit of least bisquare scale, by the search of Salibián-Barrera and Yohai (2006): exact fits to random subsets
 * of p rows are each improved once on a sample, and the best few are improved on all the rows.
 */
export function sEstimate(design: Design, { soft, hard }: Central, random: Random): Candidate {
  const { rows, cols } = design;
  const share = (rows - cols) / (2 * rows);
  const base = { theta: medianFit(design, (i) => soft[i], zeroVector(cols)), sharpness: 0 };
  if (share <= 0) return base;

  const size = Math.min(rows, 500 + 5 * cols);
  const sample = shuffle(indices(rows), random, size).subarray(0, size);
  const bestOf = (candidates: Candidate[], count: number) =>
    candidates.sort((a, b) => b.sharpness - a.sharpness).slice(0, count);
  const finalists = withRows(design, sample, (small) => {
    const order = indices(size);
    const subset = order.subarray(0, cols);
    const inner = medianFit(small, (k) => hard(sample[k]), [...base.theta]);
    const candidates = [refine(small, { theta: inner, sharpness: 0 }, 3, share)];
    // With many columns no subset is likely to be clean, and each costs more.
    for (let left = Math.min(20 * 2 ** cols, 500, 2e5 / cols ** 2); left > 0; left--) {
      shuffle(order, random, cols);
      // What the subset leaves open, such as the effect of a level that it lacks, stays as in the base fit.
      const theta = withRows(small, subset, (few) => {
        few.multiply(base.theta);
        few.factors.fill(1);
        return reweightedStep(few);
      });
      addMultiple(theta, 1, base.theta);
      candidates.push(refine(small, { theta, sharpness: 0 }, 1, share));
    }
    return bestOf(candidates, 5).map((candidate) => refine(small, candidate, 30, share));
  });
  const improved = [base, ...finalists].map((candidate) => refine(design, candidate, size < rows ? 2 : 30, share));
  return refine(design, bestOf(improved, 1)[0], 200, share);
}

/** Moves θ to roughly the least absolute fit. On the rows in the middle of X, that is a start that needs no luck. */
function medianFit(design: Design, weight: (row: number) => number, theta: number[]): number[] {
  const { y, fitted, factors } = design;
  for (let floor = 1; floor > 1e-3; floor /= 2) {
    design.multiply(theta);
    for (let i = 0; i < y.length; i++) factors[i] = weight(i) / (Math.abs(y[i] - fitted[i]) + floor);
    addMultiple(theta, 1, reweightedStep(design));
  }
  return theta;
}
