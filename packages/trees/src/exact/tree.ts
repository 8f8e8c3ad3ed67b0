import {
  checkFiniteOrMissing,
  checkOptions,
  createRandom,
  type FitOptions,
  fail,
  integer,
  oneOf,
  readTraining,
  type VectorLearner,
  wholeNumber,
} from '@predictors/core';
import { relativeWeights } from '../columns/relativeWeights';
import { finishTree } from '../model/draft';
import { createEnsemble } from '../model/ensemble';
import { meanLeaves, treeGrower } from './growTree';
import { linearLeaves } from './linearLeaves';
import { growPruned } from './prune';
import { sortTable } from './sortedTable';
import { createTreeModel, type LeafKind, type TreeModel, type VectorTreeModel } from './treeModel';

export interface TreeOptions {
  /** The most splits on the way to a leaf. */
  readonly maxDepth?: number;
  /** The fewest rows in a leaf. */
  readonly minLeafSize?: number;
  /** The most leaves; the best split is made first. */
  readonly maxLeaves?: number;
  /** What a leaf holds: the mean (the default), or a ridge regression. */
  readonly leaf?: LeafKind;
  /** Draws the folds for pruning. */
  readonly seed?: number;
}

const MAX_LINEAR_COLUMNS = 500;

/**
 * A regression tree: each split is the one that most lowers Σ w (y − prediction)². With no limit given, the tree is
 * grown out and then pruned by five-fold cross-validation. A tree costs O(n · d · depth).
 *
 * @example
 * const model = tree({ maxDepth: 3 }).fit(X, y);
 * console.log(describeTree(model));
 */
export function tree(options?: TreeOptions): VectorLearner<TreeModel, VectorTreeModel> {
  const {
    maxDepth,
    minLeafSize,
    maxLeaves,
    leaf = 'mean',
    seed,
  } = checkOptions('tree', options, {
    maxDepth: wholeNumber(0),
    minLeafSize: wholeNumber(1),
    maxLeaves: wholeNumber(1),
    leaf: oneOf('mean', 'linear'),
    seed: integer,
  });
  const prunes = (maxDepth ?? minLeafSize ?? maxLeaves) === undefined;
  const linear = leaf === 'linear';
  const fit = (inputs: unknown, y: unknown, fitOptions?: FitOptions<never>) => {
    const training = readTraining('tree', inputs, y, fitOptions, checkFiniteOrMissing);
    const { X, Y, scalar } = training;
    if (linear && X.cols > MAX_LINEAR_COLUMNS) {
      fail('tree', `X has ${X.cols} columns, but linear leaves take at most ${MAX_LINEAR_COLUMNS}; use mean leaves`);
    }
    const table = sortTable('tree', training, prunes || linear, prunes);
    const kind = linear ? linearLeaves(table) : meanLeaves(table, { maxFeatures: X.cols });
    // Pruning would remove smaller leaves than these nearly always, so they are not grown.
    const fewest = linear
      ? Math.max(X.cols + 3, prunes ? Math.round(Math.sqrt(X.rows) / 3) : 0)
      : prunes
        ? Math.ceil(X.rows ** (1 / 3) / 5)
        : 1;
    const grow = treeGrower(table, kind, {
      maxDepth: maxDepth ?? Infinity,
      minLeafSize: minLeafSize ?? fewest,
      maxLeaves: maxLeaves ?? Infinity,
    });
    const weights = relativeWeights(training.weights, X.rows);
    const grown = prunes ? growPruned(table, kind, grow, weights, createRandom(seed)) : grow(weights);
    const trees = [finishTree(grown, grown.leaves, kind.width)];
    return createTreeModel<never>(createEnsemble(X.cols, scalar ? 0 : Y.cols, trees), leaf);
  };
  return Object.freeze({ fit });
}
