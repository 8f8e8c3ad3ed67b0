import type { Design } from '../design/design';
import { inverseOf } from '../optimize/inverseOf';
import { addMultiple, dot } from '../squares/vectors';

/** Makes the scale at which ρ averages a half the standard deviation of normal errors. */
export const S_TUNING = 1.548;
/** Past this the fit is exact on half the rows, but for rounding. */
const MOST_SHARPNESS = 1e22;

export interface Candidate {
  readonly theta: number[];
  /** One over the square of the residual at which ρ levels off. It is 0 for least squares. */
  readonly sharpness: number;
}

/**
 * Reweighted least squares on the bisquare loss, every step of which lowers it.
 * With a `share` above 0, the sharpness follows the fit so that ρ averages that share.
 */
export function refine(design: Design, start: Candidate, steps: number, share: number): Candidate {
  const { y, weights, fitted, factors } = design;
  const theta = [...start.theta];
  let { sharpness } = start;
  for (let settled = false; ;) {
    design.multiply(theta);
    if (share > 0) sharpness = solveSharpness(design, share, sharpness);
    if (settled || !steps--) return { theta, sharpness };
    for (let i = 0; i < y.length; i++) {
      const r = y[i] - fitted[i];
      const inside = positivePart(1 - r * r * sharpness);
      factors[i] = weights[i] * inside * inside;
    }
    const step = reweightedStep(design);
    addMultiple(theta, 1, step);
    // The scale is flat at its minimum, so a rough θ gives it well.
    settled = dot(step, step) < (share > 0 ? 1e-7 : 1e-20) / (sharpness || 1) + 1e-28 * (1 + dot(theta, theta));
  }
}

/** The shortest change in θ that fits the residuals of `design.fitted` best, under the weights in `design.factors`. */
export function reweightedStep(design: Design): number[] {
  const { y, fitted, factors } = design;
  const gram = design.gram();
  for (let i = 0; i < y.length; i++) factors[i] *= y[i] - fitted[i];
  return inverseOf(gram, 1e-8 * gram[0][0])(design.combine()[0]);
}

/** With no branch to mispredict. */
function positivePart(x: number): number {
  return (x + Math.abs(x)) / 2;
}

/** Σw·ρ rises and is concave in the sharpness, so Newton's method needs no safeguard. */
function solveSharpness({ fitted, y, weights }: Design, share: number, sharpness: number): number {
  for (let round = 0; round < 100; round++) {
    let [shortfall, slope] = [0, 0];
    for (let i = 0; i < y.length; i++) {
      const square = (y[i] - fitted[i]) * (y[i] - fitted[i]);
      const inside = positivePart(1 - square * sharpness);
      const weight = weights[i] * inside * inside;
      shortfall += weight * inside - weights[i] * (1 - share);
      slope += weight * square;
    }
    const last = sharpness;
    sharpness = Math.min(Math.max(last + shortfall / (3 * slope), 0), MOST_SHARPNESS) || 0;
    if (Math.abs(sharpness - last) <= 1e-4 * last) break;
  }
  return sharpness;
}
