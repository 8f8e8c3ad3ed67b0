import { createRandom, fail } from '@predictors/core';
import type { Design } from '../design/design';
import { addMultiple, dot, tabulate, zeroVector } from '../squares/vectors';
import { sumOf, weightedSelect } from './weightedSelect';

/**
 * Minimises Σw·max(low·r, high·r) − pull·θ, where low ≤ 0 ≤ high, or gives nothing if that has no floor. This is the
 * simplex method with Barrodale and Roberts's long steps: a vertex fits p rows exactly, and each pivot lets one go
 * and follows that edge to its lowest point. It leaves the residuals in `design.y`.
 */
export function simplex(design: Design, low: number, high: number, pull: number[]): number[] | undefined {
  const { caller, rows, cols, y: r, weights, fitted } = design;
  const y = r.slice();
  const loss = design.clipped(1e300, low, high);
  const random = createRandom();
  // Shifts just above rounding part the rows that tie, so that every pivot gains something and none can recur.
  const shift = () => 1e-13 * (random() - 0.5);
  for (let i = 0; i < rows; i++) r[i] += shift() * (1 + Math.abs(r[i]));
  const theta = zeroVector(cols);
  // Edge k moves the fit at row basis[k] by 1, and at the other basic rows not at all. It starts as a free axis.
  const basis = new Int32Array(cols).fill(-1);
  const edges = tabulate(cols, () => zeroVector(cols));
  for (let k = 0; k < cols; k++) edges[k][k] = 1;
  const [distances, bends] = [y.slice(), y.slice()];

  for (let pivots = 0; ; pivots++) {
    if (pivots > 1000 * (cols + 10))
      fail(caller, 'could not reach the optimum, as the columns are too nearly dependent; drop some');
    fitted.fill(0);
    loss();
    const [downhill, force] = design.combine();
    addMultiple(downhill, 1, pull);

    const rounding = 1e-13 * (force + Math.sqrt(dot(pull, pull)));
    let [leaving, steepest, descent, sign] = [-1, rounding, 0, 0];
    for (let k = 0; k < cols; k++) {
      const gain = dot(edges[k], downhill);
      const net = Math.abs(gain) - (basis[k] < 0 ? 0 : weights[basis[k]] * (gain > 0 ? -low : high));
      const slope = net > 0 ? net / Math.sqrt(dot(edges[k], edges[k])) : 0;
      if (slope > steepest) [leaving, steepest, descent, sign] = [k, slope, net, Math.sign(gain)];
    }
    if (leaving < 0) break;

    const edge = edges[leaving].map((x) => sign * x);
    design.multiply(edge);
    // A row that the edge moves by less depends on the basic rows, and would make the basis singular.
    const negligible = (1e-11 * descent) / steepest;
    const count = rowsAhead(design, negligible, distances, bends);
    // Past its last row an edge may be level, but for rounding.
    const shortfall = descent - (high - low) * sumOf(bends.subarray(0, count));
    if (shortfall > (1e4 * rounding * descent) / steepest) return undefined;
    if (!count) break;
    const t = weightedSelect(distances, bends, count, descent / (high - low));
    const entering = advance(design, negligible, t, shift);
    addMultiple(theta, t, edge);
    basis[leaving] = entering;
    for (const i of basis) if (i >= 0) r[i] = 0;
    edges[leaving] = edge.map((x) => x / fitted[entering]);
    const row = design.row(entering);
    for (const other of edges) if (other !== edges[leaving]) addMultiple(other, -dot(other, row), edges[leaving]);
  }
  design.multiply(theta);
  for (const [k, i] of basis.entries()) if (i >= 0) addMultiple(theta, y[i] - fitted[i], edges[k]);
  return theta;
}

/** Lists how far along the edge in `fitted` each row is crossed, and how much that bends the slope. */
function rowsAhead(
  { y: r, weights, fitted }: Design,
  negligible: number,
  distances: Float64Array,
  bends: Float64Array,
): number {
  let count = 0;
  for (let i = 0; i < r.length; i++) {
    const speed = Math.abs(fitted[i]);
    const distance = r[i] / fitted[i];
    if (!(distance > 0 && speed > negligible)) continue;
    distances[count] = distance;
    bends[count++] = speed * weights[i];
  }
  return count;
}

/** Moves the residuals a distance t along the edge, and gives the row that it stops at. */
function advance({ y: r, fitted }: Design, negligible: number, t: number, shift: () => number): number {
  let entering = 0;
  for (let i = 0; i < r.length; i++) {
    if (r[i] / fitted[i] === t && Math.abs(fitted[i]) > negligible) entering = i;
    // A long step rounds the shifts away, so rows that tie again are parted again.
    r[i] = r[i] - t * fitted[i] || shift();
  }
  return entering;
}
