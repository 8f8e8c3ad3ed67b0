import type { Matrix, Training } from '@predictors/core';
import { kMeans } from '@predictors/numerics/kMeans';
import { inUnits } from '../design/inUnits';
import { sumOf } from '../robust/weightedSelect';
import { fromEntries } from '../squares/rowSpace';
import { tabulate } from '../squares/vectors';
import { type Component, condition } from './mixture';
import { spreadOf } from './spreadOf';

/** Each component's covariance takes in the whole table's, as if from this many rows, so that none can collapse. */
const PRIOR_ROWS = 0.1;
/** A step that gains less log-likelihood than this for each row is the last. */
const TOLERANCE = 1e-4;

export function expectationMaximization(caller: string, { X, Y, weights: given }: Training, seed?: number) {
  const { rows } = X;
  const total = given && sumOf(given);
  const weights = new Float64Array(rows).map((_, i) => (given && total ? (given[i] / total) * rows : 1));
  const whole = spreadOf(caller, { X, Y, weights });
  const joint = fromEntries(rows, X.cols + Y.cols, (i, j) =>
    j < X.cols ? X.data[i * X.cols + j] : Y.data[i * Y.cols + j - X.cols],
  );
  const scaled = inUnits(
    joint,
    whole.mean,
    whole.covariance.map((row, j) => Math.sqrt(Math.max(row[j], 0))),
  );

  /** The mean of −log p over a table's columns. It writes each row's weight in each component to `memberships`. */
  function surprise(components: Component[], { cols, data }: Matrix, memberships: Float64Array[] = []): number {
    const { shares, weigh } = condition(components, cols);
    let sum = 0;
    for (let i = 0; i < rows; i++) {
      sum -= weights[i] * weigh(data, i * cols);
      for (let k = 0; k < memberships.length; k++) memberships[k][i] = weights[i] * shares[k];
    }
    return sum / rows;
  }

  /** Yields the mixture after each step from a k-means start, until it settles. `loss` is the mean of −log p(x, y). */
  function* steps(count: number) {
    const { labels, centers } = kMeans(scaled, count, { weights, seed, iterations: 5 });
    const memberships = tabulate(centers.rows, (k) =>
      weights.map((weight, i) => (labels[i] === k ? weight : weight * 1e-30)),
    );
    for (let last = Infinity, converged = false; !converged;) {
      const components = memberships.map((membership) => {
        const { total, mean, covariance } = spreadOf(caller, { X, Y, weights: membership });
        const prior = PRIOR_ROWS / (total + PRIOR_ROWS);
        return {
          weight: total / rows,
          mean,
          covariance: covariance.map((row, j) => row.map((x, k) => x + prior * (whole.covariance[j][k] - x))),
        };
      });
      const loss = surprise(components, joint, memberships);
      converged = centers.rows < 2 || Math.abs(last - loss) < TOLERANCE;
      last = loss;
      yield { components, loss, converged };
    }
  }
  return { steps, surprise };
}
