import { checkOptions, type FitOptions, type VectorLearner } from '@predictors/core';
import { chooseK } from './chooseK';
import {
  createKnnModel,
  indexExamples,
  type KnnModel,
  knnRules,
  type VectorKnnModel,
  type Weighting,
} from './knnModel';

export interface KnnOptions {
  /** How many rows are averaged. Chosen by leave-one-out if left out. */
  readonly k?: number;
  /** Uniform if `k` is given, and otherwise chosen with it. */
  readonly weighting?: Weighting;
  /** Measure distances in each column's standard deviations. On unless `k` is given. */
  readonly standardize?: boolean;
}

/**
 * Predicts the weighted mean of y over the k nearest rows: the constant that minimises Σ w·(y − c)² among them.
 * Fitting costs O(n·d + n log n), and a query from O(log n + k log k) in few dimensions to O(n·d) in many.
 *
 * @example
 * knn({ k: 2 }).fit([1, 2, 3, 4], [10, 20, 30, 40]).predictOne(2.4); // 25
 */
export function knn(options?: KnnOptions): VectorLearner<KnnModel, VectorKnnModel> {
  const { k, weighting, standardize = !k } = checkOptions('knn', options, knnRules());
  return Object.freeze({
    fit(X: unknown, y: unknown, fitOptions?: FitOptions<never>) {
      const [examples, search] = indexExamples('knn', X, y, fitOptions, standardize);
      const chosen = k ? { k, weighting: weighting || 'uniform' } : chooseK(examples, search, weighting);
      return createKnnModel('knn', examples, search, { ...chosen, standardize });
    },
  });
}
