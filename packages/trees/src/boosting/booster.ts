import type { Random } from '@predictors/core';
import { finishTree } from '../model/draft';
import type { Tree } from '../model/tree';
import { clamp, enforceMonotone } from './enforceMonotone';
import type { Grower, Growth, Node, Shape } from './histogramGrower';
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

/** Adds a tree at each `advance`. `order` lists every row: the first `fitted` are fitted, and the rest only scored. */
export function createBooster(problem: Problem, settings: Settings, order: Int32Array, fitted: number) {
  const { grower, y, weights, target, loss, q, monotone, random } = problem;
  const { rowFraction, learningRate, lambda } = settings;
  const { rows, steps, curvatures } = grower;
  curvatures?.set(weights);
  const [squared, poisson, huber] = ['squared', 'poisson', 'huber'].map((name) => name === loss);
  const own = order.subarray(0, fitted);
  const sumOf = (list: Int32Array, term: (row: number) => number) => {
    let sum = 0;
    for (let i = 0; i < list.length; i++) sum += weights[list[i]] * term(list[i]);
    return sum;
  };

  const total = sumOf(own, () => 1);
  const mean = y[own[0]] + sumOf(own, (row) => (y[row] - y[own[0]]) / total);
  const center = squared || poisson ? mean : weightedQuantile(own, y, weights, q);
  // Residuals are in units of `scale`, so that their squares neither overflow nor vanish.
  const scale = poisson ? mean || 1e-300 : y.reduce((most, value) => Math.max(most, Math.abs(value - center)), 0) || 1;
  // For Poisson's loss a residual is minus the logarithm of the prediction.
  const residuals = y.map((value) => (poisson ? 0 : (value - center) / scale));
  const adapts = huber && !problem.delta;
  const unit = squared || (huber && !adapts) ? scale * scale : scale;
  let delta = (problem.delta ?? 0) / scale;
  let growth: Growth | undefined;

  const cost = (row: number) => {
    const r = residuals[row];
    if (squared) return r * r;
    const size = Math.abs(r);
    if (poisson) {
      const count = y[row] / scale;
      return 2 * ((count && count * (Math.log(count) + r - 1)) + Math.exp(-r));
    }
    if (loss === 'quantile') return Math.max(q * r, (q - 1) * r);
    // A moving delta would make the rounds' losses incomparable.
    if (!huber || adapts) return size;
    return size < delta ? (r * r) / 2 : delta * (size - delta / 2);
  };
  // Apart from `sumOf`, so that the engine can inline `cost`.
  const totalLoss = (start: number, end: number) => {
    let sum = 0;
    for (let i = start; i < end; i++) sum += weights[order[i]] * cost(order[i]);
    return sum;
  };

  const leafValue = ({ start, end, gradient, curvature }: Node) => {
    const step = gradient / (curvature + lambda);
    if (squared) return step;
    // The exact minimum, kept finite for a leaf of zeros.
    if (poisson) return Math.log(Math.max(1 + step, 0.1));
    const list = rows.subarray(start, end);
    const middle = weightedQuantile(list, residuals, weights, q);
    // One step from the median, as in Friedman (2001).
    return huber ? middle + sumOf(list, (row) => clamp(residuals[row] - middle, -delta, delta)) / curvature : middle;
  };

  /** Moves a sample of the fitted rows to the front of `rows`, keeping order, and gives its size. */
  const sample = () => {
    let count = 0;
    for (let i = 0, idle = fitted - 1; i < fitted; i++) {
      const drawn = +(random() < rowFraction);
      rows[count] = rows[idle] = order[i];
      count += drawn;
      idle += drawn - 1;
    }
    return count || 1;
  };

  const findSteps = () => {
    for (let row = 0; row < y.length; row++) {
      const r = residuals[row];
      if (poisson && curvatures) {
        const predicted = Math.exp(-r);
        curvatures[row] = weights[row] * predicted;
        steps[row] = y[row] / scale / predicted - 1;
      } else steps[row] = huber ? clamp(r, -delta, delta) : r && q - +(r < 0);
    }
  };

  const booster = {
    settings,
    base: poisson ? Math.log(scale) : center,
    trees: [] as Tree[],
    delta: 0,
    /** The mean loss of the fitted rows. */
    loss: 0,
    /** Gives the summed loss of the rows held out, in units of its own. */
    advance(): number {
      if (adapts) {
        // About 1.345 standard deviations of normal noise; the mean serves where most residuals are 0.
        delta = 2 * weightedQuantile(own, residuals.map(Math.abs), weights, 0.5) || totalLoss(0, fitted) / total;
      }
      rows.set(order);
      if (squared) steps.set(residuals);
      else findSteps();
      growth = grower.grow(
        rowFraction < 1 ? sample() : fitted,
        settings,
        squared && rowFraction === 1 ? growth : undefined,
      );
      const [draft, nodes] = growth;
      const { splits, values } = draft;
      nodes.forEach((node, i) => {
        const { start, end } = node;
        values[i] = splits[i] ? 0 : learningRate * leafValue(node);
        draft.weights[i] =
          poisson && !splits[i] ? sumOf(rows.subarray(start, end), () => 1) : Math.max(node.curvature, 1e-30);
      });
      if (monotone) enforceMonotone(draft, nodes.length, monotone);
      nodes.forEach(({ start, end, idleStart, idleEnd }, i) => {
        if (splits[i]) return;
        subtract(rows, start, end, residuals, values[i]);
        subtract(rows, idleStart, idleEnd, residuals, values[i]);
      });
      const tree = finishTree(draft, (nodes.length + 1) / 2, 1, target);
      booster.trees.push(poisson ? tree : { ...tree, values: tree.values.map((value) => value * scale) });
      booster.delta = delta * scale;
      booster.loss = (totalLoss(0, fitted) / total) * unit || 0;
      return totalLoss(fitted, y.length);
    },
  };
  return booster;
}

function subtract(rows: Int32Array, start: number, end: number, residuals: Float64Array, value: number): void {
  for (let i = start; i < end; i++) residuals[rows[i]] -= value;
}
