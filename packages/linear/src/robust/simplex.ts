import { createRandom, fail } from '@predictors/core';
import type { Design } from '../design/design';
import { addMultiple, dot, tabulate, zeroVector } from '../squares/vectors';
import { weightedSelect } from './weightedSelect';

/**
 * Minimises Σw·max(low·r, high·r) − pull·θ, where low ≤ 0 ≤ high, or gives nothing if that has no floor. This is the
 * simplex method with Barrodale and Roberts's long steps: a vertex fits p rows exactly, and each pivot lets one go
 * and follows that edge to its lowest point.
 */
export function simplex(design: Design, low: number, high: number, pull: number[]): number[] | undefined {
  const { caller, rows, cols, y, weights, fitted, factors } = design;
  const random = createRandom();
  // Shifts just above rounding part the rows that tie, so that every pivot gains something and none can recur.
  const r = y.map((value) => value + 1e-13 * (1 + Math.abs(value)) * (random() - 0.5));
  const theta = zeroVector(cols);
  // Edge k moves the fit at row basis[k] by 1, and at the other basic rows not at all. It starts as a free axis.
  const basis = new Int32Array(cols).fill(-1);
  const edges = tabulate(cols, () => zeroVector(cols));
  for (let k = 0; k < cols; k++) edges[k][k] = 1;
  const distances = new Float64Array(rows);
  const bends = new Float64Array(rows);

  for (let pivots = 0; pivots < 1000 * (cols + 10); pivots++) {
    for (let i = 0; i < rows; i++) factors[i] = weights[i] * (+(r[i] > 0) * high + +(r[i] < 0) * low);
    const [downhill, force] = design.combine();
    addMultiple(downhill, 1, pull);

    let [leaving, steepest, descent, sign] = [-1, 1e-13 * (force + Math.sqrt(dot(pull, pull))), 0, 0];
    for (let k = 0; k < cols; k++) {
      const gain = dot(edges[k], downhill);
      const net = Math.abs(gain) - (basis[k] < 0 ? 0 : weights[basis[k]] * (gain > 0 ? -low : high));
      const slope = net > 0 ? net / Math.sqrt(dot(edges[k], edges[k])) : 0;
      if (slope > steepest) [leaving, steepest, descent, sign] = [k, slope, net, Math.sign(gain)];
    }
    if (leaving < 0) {
      design.multiply(theta);
      for (const [k, i] of basis.entries()) if (i >= 0) addMultiple(theta, y[i] - fitted[i], edges[k]);
      return theta;
    }

    const edge = edges[leaving].map((x) => sign * x);
    design.multiply(edge);
    // A row that the edge moves by less depends on the basic rows, and would make the basis singular.
    const negligible = (1e-11 * descent) / steepest;
    let [count, total] = [0, 0];
    for (let i = 0; i < rows; i++) {
      const speed = Math.abs(fitted[i]);
      distances[count] = r[i] / fitted[i];
      bends[count] = speed * weights[i] * (high - low);
      const ahead = +(distances[count] > 0) & +(speed > negligible);
      total += ahead * bends[count];
      count += ahead;
    }
    if (total < descent) return undefined;
    const t = weightedSelect(distances, bends, count, descent);

    let entering = 0;
    for (let i = 0; i < rows; i++) {
      if (r[i] / fitted[i] === t && Math.abs(fitted[i]) > negligible) entering = i;
      // Only basic rows may have no sign.
      r[i] = r[i] - t * fitted[i] || -1e-30 * fitted[i];
    }
    addMultiple(theta, t, edge);
    basis[leaving] = entering;
    for (const i of basis) if (i >= 0) r[i] = 0;
    edges[leaving] = edge.map((x) => x / fitted[entering]);
    const row = design.row(entering);
    for (const other of edges) if (other !== edges[leaving]) addMultiple(other, -dot(other, row), edges[leaving]);
  }
  fail(caller, 'could not reach the optimum, as the columns are too nearly dependent; drop some');
}
