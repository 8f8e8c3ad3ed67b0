import { indices, type Random, shuffle } from '@predictors/core';
import { type Design, withRows } from '../design/design';
import { addMultiple, zeroVector } from '../squares/vectors';
import { type Candidate, refine, reweightedStep } from './bisquare';

/**
 * The fit of least bisquare scale, by the search of Salibián-Barrera and Yohai (2006): exact fits to random subsets
 * of p rows are each improved once on a sample, and the best few are improved on all the rows.
 */
export function sEstimate(design: Design, central: Float64Array, random: Random): Candidate {
  const { rows, cols } = design;
  const share = (rows - cols) / (2 * rows);
  const base = { theta: centralMedianFit(design, central), sharpness: 0 };
  if (share <= 0) return base;

  const size = Math.min(rows, 500 + 5 * cols);
  const sample = shuffle(indices(rows), random, size).subarray(0, size);
  const bestOf = (candidates: Candidate[], count: number) =>
    candidates.sort((a, b) => b.sharpness - a.sharpness).slice(0, count);
  const finalists = withRows(design, sample, (small) => {
    const order = indices(size);
    const subset = order.subarray(0, cols);
    const candidates: Candidate[] = [];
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

/** Roughly the least absolute fit to the rows in the middle of X: a start that needs no luck. */
function centralMedianFit(design: Design, central: Float64Array): number[] {
  const { y } = design;
  const theta = zeroVector(design.cols);
  for (let floor = 1; floor > 1e-3; floor /= 2) {
    design.multiply(theta);
    for (let i = 0; i < y.length; i++) design.factors[i] = central[i] / (Math.abs(y[i] - design.fitted[i]) + floor);
    addMultiple(theta, 1, reweightedStep(design));
  }
  return theta;
}
