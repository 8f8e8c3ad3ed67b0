import { type Design, evaluate, type LossPoint, withRows } from '../design/design';
import { descend } from '../optimize/descend';
import { lbfgs } from '../optimize/lbfgs';
import { addMultiple, dot, zeroVector } from '../squares/vectors';
import { leastRows } from './leastRows';
import { simplex } from './simplex';

/**
 * The exact minimiser of the pinball loss. Only the rows near the fit can change sides, so the simplex method gets
 * just those and the rest pull as one (Portnoy and Koenker, 1997). If one of the rest does cross, the band doubles.
 */
export function solveQuantile(design: Design, q: number): number[] {
  const { rows, cols, fitted, factors } = design;
  const loss = design.clipped(1e300, q - 1, q);
  const at = (theta: number[]) => evaluate(design, loss, theta);
  let size = Math.ceil(4 * cols + Math.sqrt(rows * cols));

  // With many rows the loss is nearly smooth, and a few cheap steps come close.
  let best!: LossPoint;
  let steps = 0;
  for (best of descend(at, zeroVector(cols), lbfgs(10))) {
    const imbalance = Math.sqrt(dot(best.gradient, best.gradient)) / best.force;
    if (2 * size > rows || ++steps > 40 || imbalance * rows * Math.sqrt(cols) < size) break;
  }

  for (; ; size *= 2) {
    design.multiply(best.theta);
    const band = leastRows(nearness(design), 2 * size > rows ? rows : size);
    loss();
    for (const i of band) factors[i] = 0;
    const theta = withRows(design, band, (near) => {
      for (let k = 0; k < band.length; k++) near.y[k] -= fitted[band[k]];
      return simplex(near, q - 1, q, design.combine()[0]);
    });
    if (!theta) continue;
    for (const i of band) factors[i] = NaN;
    addMultiple(theta, 1, best.theta);
    design.multiply(theta);
    if (!anyCrossed(design, 1e-13 * (1 + Math.sqrt(dot(theta, theta))))) return theta;
    const point = at(theta);
    if (point.value < best.value) best = point;
  }
}

/** The least change in θ that would reach each row, in `factors`. */
function nearness({ rows, cols, z, y, fitted, factors }: Design): Float64Array {
  for (let i = 0; i < rows; i++) factors[i] = Math.abs(y[i] - fitted[i]) / reach(z, cols, i);
  return factors;
}

/** Whether a row has left the side of the fit that its factor pulls to. Rows with a factor of NaN are free to. */
function anyCrossed({ rows, cols, z, y, fitted, factors }: Design, rounding: number): boolean {
  for (let i = 0; i < rows; i++) {
    const r = y[i] - fitted[i];
    if (factors[i] * r <= 0 && Math.abs(r) > rounding * reach(z, cols, i)) return true;
  }
  return false;
}

/** How far a change in θ of length 1 can move the fit at a row. */
function reach(z: Float64Array, cols: number, i: number): number {
  let square = 0;
  for (let at = i * cols, end = at + cols; at < end; at++) square += z[at] * z[at];
  return Math.sqrt(square);
}
