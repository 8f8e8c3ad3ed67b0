import { withRows } from '../design/design';
import { evaluate, type LossPoint, pinballLoss, type Task } from '../design/losses';
import { descend } from '../optimize/descend';
import { lbfgs } from '../optimize/lbfgs';
import { addMultiple, dot, zeroVector } from '../squares/vectors';
import { leastRows } from './leastRows';
import { simplex } from './simplex';

/**
 * The exact minimiser of the pinball loss. Only the rows near the fit can change sides, so the simplex method gets
 * just those and the rest pull as one (Portnoy and Koenker, 1997). If one of the rest does cross, the band doubles.
 */
export function solveQuantile(task: Task, q: number): number[] {
  const { caller, design, y, weights } = task;
  const { rows, cols, fitted, factors, z, stride } = design;
  const loss = pinballLoss(q);
  const at = (theta: number[]) => evaluate(task, loss, theta);
  let size = Math.ceil(8 * cols + Math.sqrt(2 * rows * cols));

  // With many rows the loss is nearly smooth, and a few cheap steps come close.
  let best!: LossPoint;
  let steps = 0;
  for (best of descend(at, zeroVector(cols), lbfgs(10))) {
    if (3 * size > rows || ++steps > 40 || best.imbalance * rows * Math.sqrt(cols) < size) break;
  }

  const reach = new Float64Array(rows);
  for (let i = 0; i < rows; i++) {
    let square = 0;
    for (let at = i * stride, end = at + cols; at < end; at++) square += z[at] * z[at];
    reach[i] = Math.sqrt(square);
  }
  const nearness = new Float64Array(rows);
  for (; ; size *= 2) {
    design.multiply(best.theta);
    loss(task);
    for (let i = 0; i < rows; i++) nearness[i] = Math.abs(y[i] - fitted[i]) / reach[i];
    const band = leastRows(nearness, 3 * size > rows ? rows : size);
    for (const i of band) factors[i] = 0;
    const pick = (entry: (i: number) => number) => new Float64Array(band.length).map((_, k) => entry(band[k]));
    const theta = withRows(caller, design, band, (near) =>
      simplex(caller, {
        design: near,
        b: pick((i) => y[i] - fitted[i]),
        low: pick((i) => (q - 1) * weights[i]),
        high: pick((i) => q * weights[i]),
        pull: design.combine(),
      }),
    );
    if (!theta) continue;
    addMultiple(theta, 1, best.theta);
    design.multiply(theta);
    const rounding = 1e-13 * (1 + Math.sqrt(dot(theta, theta)));
    let crossed = false;
    for (let i = 0; i < rows; i++) crossed ||= Math.sign(factors[i]) * (fitted[i] - y[i]) > rounding * reach[i];
    if (!crossed) return theta;
    const point = at(theta);
    if (point.value < best.value) best = point;
  }
}
