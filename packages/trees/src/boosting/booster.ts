import type { Random } from '@predictors/core';
import { type Draft, finishTree } from '../model/draft';
import { columnOf, type Tree } from '../model/tree';
import type { Grower, Node, Shape } from './histogramGrower';
import { weightedQuantile } from './weightedQuantile';

export type BoostingLoss = 'squared' | 'absolute' | 'huber' | 'quantile' | 'poisson';

/** One target to fit. */
export interface Problem {
  readonly grower: Grower;
  readonly y: Float64Array;
  readonly weights: Float64Array;
  readonly target: number;
  readonly loss: BoostingLoss;
  readonly q: number;
  readonly delta: number | undefined;
  readonly monotone: ArrayLike<number> | undefined;
  readonly random: Random;
}

export interface Settings extends Shape {
  readonly learningRate: number;
  readonly rowFraction: number;
}

export type Booster = ReturnType<typeof createBooster>;

/** Adds a tree at each `advance`. Rows marked in `heldOut` only measure the loss. */
export function createBooster(problem: Problem, settings: Settings, heldOut: Uint8Array) {
  const { grower, y, weights, target, loss, q, monotone, random } = problem;
  const { rows, gradients, curvatures } = grower;
  const n = y.length;
  const [squared, poisson, huber] = ['squared', 'poisson', 'huber'].map((name) => name === loss);
  const quantileOf = (list: Int32Array, values: Float64Array, share: number) => {
    const [picked, theirWeights] = [values, weights].map((from) => {
      const to = new Float64Array(list.length);
      for (let i = 0; i < to.length; i++) to[i] = from[list[i]];
      return to;
    });
    return weightedQuantile(picked, theirWeights, share);
  };

  const fitted = rows.map((_, i) => i).filter((i) => !heldOut[i]);
  const total = fitted.reduce((sum, i) => sum + weights[i], 0);
  const first = y[fitted[0]];
  const mean = first + fitted.reduce((sum, i) => sum + (weights[i] / total) * (y[i] - first), 0);
  const center = squared || poisson ? mean : quantileOf(fitted, y, q);
  // Residuals are in units of `scale`, so that their squares neither overflow nor vanish.
  const scale = poisson ? mean || 1e-300 : y.reduce((most, value) => Math.max(most, Math.abs(value - center)), 0) || 1;
  // For Poisson's loss a residual is minus the logarithm of the prediction.
  const residuals = y.map((value) => (poisson ? 0 : (value - center) / scale));
  const adapts = huber && !problem.delta;
  let delta = (problem.delta ?? 0) / scale;

  const cost = (row: number) => {
    const r = residuals[row];
    if (squared) return r * r;
    if (poisson) {
      const count = y[row] / scale;
      return 2 * ((count && count * (Math.log(count) + r - 1)) + Math.exp(-r));
    }
    const size = Math.abs(r);
    if (loss === 'quantile') return Math.max(q * r, (q - 1) * r);
    // A moving delta would make the rounds' losses incomparable.
    if (!huber || adapts) return size;
    return size < delta ? (r * r) / 2 : delta * (size - delta / 2);
  };
  const unit = squared || (huber && !adapts) ? scale * scale : scale;

  const leafValue = ({ start, end, gradient, curvature }: Node) => {
    const step = gradient / (curvature + settings.lambda);
    if (squared) return step;
    // The exact minimum, kept finite for a leaf of zeros.
    if (poisson) return Math.log(Math.max(1 + step, 0.1));
    const own = rows.subarray(start, end);
    const middle = quantileOf(own, residuals, q);
    if (!huber) return middle;
    // One step from the median, as in Friedman (2001).
    return (
      middle + own.reduce((sum, i) => sum + weights[i] * clamp(residuals[i] - middle, -delta, delta), 0) / curvature
    );
  };

  const booster = {
    settings,
    base: poisson ? Math.log(scale) : center,
    trees: [] as Tree[],
    delta: 0,
    /** The mean loss of the fitted rows. */
    loss: 0,
    /** The summed loss of the rows held out, in units of its own. */
    heldLoss: 0,
    advance() {
      if (adapts) {
        // About 1.345 standard deviations of normal noise; the mean serves where most residuals are 0.
        const sizes = residuals.map(Math.abs);
        delta = 2 * quantileOf(fitted, sizes, 0.5) || sizes.reduce((sum, size) => sum + size) / n;
      }
      const { rowFraction, learningRate } = settings;
      let count = 0;
      let gradient = 0;
      let curvature = 0;
      for (let row = 0, idle = n; row < n; row++) {
        if (heldOut[row] || (rowFraction < 1 && random() > rowFraction && (count || row !== fitted.at(-1)))) {
          rows[--idle] = row;
          continue;
        }
        rows[count++] = row;
        const r = residuals[row];
        const h = poisson ? Math.exp(-r) : 1;
        const g = squared ? r : poisson ? y[row] / scale - h : huber ? clamp(r, -delta, delta) : r && q - +(r < 0);
        gradients[row] = weights[row] * g;
        gradient += weights[row] * g;
        curvature += weights[row] * h;
        if (curvatures) curvatures[row] = weights[row] * h;
      }
      const [draft, nodes] = grower.grow(count, gradient, curvature, settings);
      const { splits, lefts, values } = draft;
      for (let i = nodes.length; i--; ) {
        const { start, end } = nodes[i];
        let weight = splits[i] ? draft.weights[lefts[i]] + draft.weights[lefts[i] + 1] : curvatures ? 0 : end - start;
        if (curvatures && !splits[i]) for (let at = start; at < end; at++) weight += weights[rows[at]];
        draft.weights[i] = weight;
        values[i] = splits[i] ? 0 : learningRate * leafValue(nodes[i]);
      }
      if (monotone) enforceMonotone(draft, nodes.length, monotone);

      const sums = [0, 0];
      const shift = (start: number, end: number, value: number) => {
        for (let at = start; at < end; at++) {
          const row = rows[at];
          residuals[row] -= value;
          sums[heldOut[row]] += weights[row] * cost(row);
        }
      };
      nodes.forEach((node, i) => {
        if (splits[i]) return;
        shift(node.start, node.end, values[i]);
        shift(node.idleStart, node.idleEnd, values[i]);
        if (!poisson) values[i] *= scale;
      });
      booster.trees.push(finishTree(draft, (nodes.length + 1) / 2, 1, target));
      booster.delta = delta * scale;
      booster.loss = sums[0] && (sums[0] / total) * unit;
      booster.heldLoss = sums[1];
    },
  };
  return booster;
}

const clamp = (x: number, low: number, high: number) => Math.min(Math.max(x, low), high);

/** Bounds the leaves below each constrained split by a value between its two sides' means. */
function enforceMonotone({ splits, lefts, values, weights }: Draft, count: number, monotone: ArrayLike<number>): void {
  for (let i = count; i--; ) {
    const left = lefts[i];
    if (splits[i]) values[i] = (weights[left] * values[left] + weights[left + 1] * values[left + 1]) / weights[i];
  }
  const bounds = [[-Infinity, Infinity]];
  for (let i = 0; i < count; i++) {
    const [low, high] = bounds[i];
    const left = lefts[i];
    values[i] = clamp(values[i], low, high);
    if (!splits[i]) continue;
    const direction = monotone[columnOf(splits[i])];
    const middle = clamp((values[left] + values[left + 1]) / 2, low, high);
    bounds[left + +(direction < 0)] = [low, direction ? middle : high];
    bounds[left + +(direction >= 0)] = [direction ? middle : low, high];
  }
}
