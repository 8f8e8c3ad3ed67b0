import { indices, type Random } from '@predictors/core';
import { finishTree } from '../model/draft';
import type { Tree } from '../model/tree';
import { clamp } from './clamp';
import { enforceMonotone } from './enforceMonotone';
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

/** Adds a tree at each `advance`. Rows that are not fitted are only scored. */
export function createBooster(problem: Problem, settings: Settings, isFitted: (row: number) => boolean) {
  const { grower, y, weights, target, loss, q, monotone, random } = problem;
  const { rowFraction, learningRate, lambda } = settings;
  const { rows, steps, curvatures } = grower;
  curvatures.set(weights);
  const squared = loss === 'squared';
  const poisson = loss === 'poisson';
  const huber = loss === 'huber';
  /** Copies `list` to `rows`, with those that pass first and in order, and gives their number. */
  const putFirst = (list: Int32Array, passes: (row: number) => boolean) => {
    let count = 0;
    for (let i = 0; i < list.length; i++) {
      rows[count] = rows[list.length - 1 - i + count] = list[i];
      count += +passes(list[i]);
    }
    return count;
  };
  const fitted = putFirst(indices(y.length), isFitted);
  const order = rows.slice();
  const own = order.subarray(0, fitted);
  const others = order.subarray(fitted);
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
  const unit = squared || problem.delta ? scale * scale : scale;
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
    if (!problem.delta) return size;
    return size < delta ? (r * r) / 2 : delta * (size - delta / 2);
  };

  const leafValue = ({ gradient, curvature }: Node, list: Int32Array) => {
    const step = gradient / (curvature + lambda);
    if (squared) return step;
    // The exact minimum, kept finite for a leaf of zeros.
    if (poisson) return Math.log(Math.max(1 + step, 0.1));
    if (!huber) return weightedQuantile(list, residuals, weights, q);
    // A step of reweighted least squares, which never raises Huber's loss.
    return gradient / sumOf(list, (row) => delta / Math.max(delta, Math.abs(residuals[row]))) || 0;
  };

  const findSteps = () => {
    for (let row = 0; row < y.length; row++) {
      const r = residuals[row];
      if (poisson) {
        const predicted = Math.exp(-r) + 1e-100;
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
    /** What to add to the predictions so that the share `q` of the rows held out lie below them. */
    offset: () => scale * weightedQuantile(others, residuals, weights, q),
    /** Gives the summed loss of the rows held out, in units of its own, and for a robust loss that sum if all had the median. */
    advance(): [held: number, typical: number] {
      if (adapts) {
        // About 1.345 standard deviations of normal noise; the mean serves where most residuals are 0.
        delta = 2 * weightedQuantile(own, residuals.map(Math.abs), weights, 0.5) || sumOf(own, cost) / total;
      }
      rows.set(order);
      steps.set(residuals);
      if (!squared) findSteps();
      const count = rowFraction < 1 ? putFirst(own, () => random() < rowFraction) || 1 : fitted;
      growth = grower.grow(count, settings, squared && rowFraction === 1 ? growth : undefined);
      const [draft, nodes] = growth;
      const { splits, values } = draft;
      nodes.forEach((node, i) => {
        const list = rows.subarray(...node.spans[0]);
        values[i] = splits[i] && !monotone ? 0 : learningRate * leafValue(node, list);
        draft.weights[i] = poisson && !splits[i] ? sumOf(list, () => 1) : Math.abs(node.curvature);
      });
      if (monotone) enforceMonotone(draft, monotone);
      if (!squared) steps.set(residuals);
      let squares = 0;
      nodes.forEach(({ spans }, i) => {
        if (!splits[i]) for (const span of spans) squares += grower.shift(span, values[i]);
      });
      residuals.set(steps);
      booster.trees.push(
        finishTree(
          { ...draft, values: nodes.map((_, i) => values[i] * (poisson ? 1 : scale)) },
          (nodes.length + 1) / 2,
          1,
          target,
        ),
      );
      booster.delta = delta * scale;
      const held = sumOf(others, cost);
      booster.loss = Math.abs(((squared ? squares - held : sumOf(own, cost)) / total) * unit) || 0;
      const median =
        squared || poisson || !held
          ? 0
          : weightedQuantile(
              others,
              y.map((_, row) => cost(row)),
              weights,
              0.5,
            );
      return [held, sumOf(others, () => median) || held];
    },
  };
  return booster;
}
