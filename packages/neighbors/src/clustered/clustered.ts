import {
  checkOptions,
  type FitOptions,
  fail,
  flag,
  integer,
  iterative,
  type Learner,
  type Matrix,
  type Model,
  readTraining,
  show,
  type VectorLearner,
  wholeNumber,
} from '@predictors/core';
import { groupMeans, kMeans } from '@predictors/numerics/kMeans';
import { createSpace } from '../examples/space';
import { type ClusteredModel, clusteredModel } from './clusteredModel';

export interface ClusteredOptions {
  /** The most centres; there are fewer if X has fewer distinct rows. The default is 4√n, and at most 1,000. */
  readonly clusters?: number;
  /** Cluster in each column's standard deviations. On unless `clusters` is given. */
  readonly standardize?: boolean;
  readonly seed?: number;
}

/**
 * Shrinks the rows to centres that lower Σ w·‖x − centre‖², by k-means++, and fits `learner` to them. Each centre has
 * the mean y and the total weight of its rows. Clustering costs at most O(n·clusters·d).
 *
 * @example
 * clustered({ clusters: 2 }, knn({ k: 1 })).fit([1, 2, 8, 9], [10, 20, 80, 90]).predictOne(3); // 15
 */
export function clustered<M, V>(
  options: ClusteredOptions | undefined,
  learner: VectorLearner<M, V, Matrix>,
): VectorLearner<ClusteredModel<M>, ClusteredModel<V>>;
export function clustered<M>(
  options: ClusteredOptions | undefined,
  learner: Learner<M, Matrix>,
): Learner<ClusteredModel<M>>;
export function clustered(options: ClusteredOptions | undefined, learner: Learner<Model, Matrix>): unknown {
  const rules = { clusters: wholeNumber(1), standardize: flag, seed: integer };
  const { clusters, standardize = !clusters, seed } = checkOptions('clustered', options, rules);
  if (typeof learner?.fit !== 'function') {
    fail('clustered', `learner must be a learner such as knn(), not ${show(learner)}`, TypeError);
  }

  function shrink(inputs: unknown, y: unknown, fitOptions?: FitOptions<never>) {
    const { X, Y, weights, scalar } = readTraining('clustered', inputs, y, fitOptions);
    const { scales } = createSpace('clustered', X, standardize, weights);
    const scaled = standardize
      ? { ...X, data: X.data.map((x, at) => (x - X.data[at % X.cols]) * scales[at % X.cols]) }
      : X;
    const groups = kMeans(scaled, clusters ?? Math.min(1000, Math.ceil(4 * Math.sqrt(X.rows))), { weights, seed });
    const [centers, means] = [X, Y].map((table) => groupMeans(table, groups, weights));
    return {
      data: [centers, (scalar ? means.data : means) as Float64Array, { weights: groups.weights }] as const,
      wrap: (model: Model) => clusteredModel({ model, centers, standardize }),
    };
  }

  const steps = learner.steps?.bind(learner);
  if (!steps) {
    return Object.freeze({
      fit(X: unknown, y: unknown, fitOptions?: FitOptions<never>) {
        const { data, wrap } = shrink(X, y, fitOptions);
        return wrap(learner.fit(...data));
      },
    });
  }
  return iterative(function* (X: unknown, y: unknown, fitOptions?: FitOptions<ClusteredModel>) {
    const { data, wrap } = shrink(X, y, fitOptions);
    for (const progress of steps(...data)) yield { ...progress, model: () => wrap(progress.model()) };
  });
}
