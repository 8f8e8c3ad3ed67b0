import {
  bootstrapCounts,
  checkFiniteOrMissing,
  checkOptions,
  createRandom,
  type FitOptions,
  flag,
  type IterativeVectorLearner,
  integer,
  iterative,
  readTraining,
  type Training,
  wholeNumber,
} from '@predictors/core';
import { relativeWeights } from '../columns/relativeWeights';
import { finishTree } from '../model/draft';
import { createEnsemble } from '../model/ensemble';
import { findLeaf, type Tree } from '../model/tree';
import { createForestModel, type ForestModel, type VectorForestModel } from './forestModel';
import { meanLeaves, treeGrower } from './growTree';
import { sortTable } from './sortedTable';

export interface ForestOptions {
  /** The default is 100, falling to 50 between 10,000 and 20,000 rows. */
  readonly trees?: number;
  /**
   * How many columns, drawn anew for each split, it may choose from. A run of one-hot columns counts as one. Left out,
   * it is two thirds of them, or all where trial trees show that sampling costs accuracy.
   */
  readonly maxFeatures?: number;
  readonly maxDepth?: number;
  /** The fewest distinct rows in a leaf. The default is 1, and one more for each 50,000 rows. */
  readonly minLeafSize?: number;
  /** Whether each tree draws its own n rows, with replacement and in proportion to their weights. The default is true. */
  readonly bootstrap?: boolean;
  readonly seed?: number;
}

/**
 * A random forest (Breiman, 2001): the mean of deep trees, each minimising Σ w (y − prediction)² on its own bootstrap
 * sample. It costs O(trees · n · d · depth). A step is a tree, and its loss the out-of-bag mean squared error.
 *
 * @example
 * const model = forest({ trees: 200 }).fit(X, y);
 * model.outOfBagError;
 */
export function forest(options?: ForestOptions): IterativeVectorLearner<ForestModel, VectorForestModel> {
  const {
    trees: count,
    maxFeatures,
    maxDepth = Infinity,
    minLeafSize,
    bootstrap = true,
    seed,
  } = checkOptions('forest', options, {
    trees: wholeNumber(1, 1e6),
    maxFeatures: wholeNumber(1),
    maxDepth: wholeNumber(0),
    minLeafSize: wholeNumber(1),
    bootstrap: flag,
    seed: integer,
  });

  return iterative(function* (inputs: unknown, y: unknown, fitOptions?: FitOptions<never>) {
    const training = readTraining('forest', inputs, y, fitOptions, checkFiniteOrMissing);
    const { X, Y, scalar } = training;
    const n = X.rows;
    const steps = count ?? Math.min(100, Math.max(50, Math.round(1e6 / n)));
    const random = createRandom(seed);
    const table = sortTable('forest', training, true, true);
    const settings = {
      maxFeatures: Math.min(maxFeatures ?? Infinity, table.features.length || 1),
      minLeafSize: minLeafSize ?? Math.ceil(n / 50_000),
    };
    const kind = meanLeaves(table, settings, random);
    const grow = treeGrower(table, kind, { maxDepth, minLeafSize: settings.minLeafSize, maxLeaves: Infinity });
    const weights = relativeWeights(training.weights, n);
    let drawn = weights;
    const scale = table.scales.reduce((least, each) => Math.min(least, each));
    const draw = () => {
      if (bootstrap) drawn = bootstrapCounts(n, n, random, training.weights);
    };
    const growTree = () => {
      const grown = grow(drawn);
      return finishTree(grown, grown.leaves, Y.cols);
    };

    const all = settings.maxFeatures;
    const some = Math.ceil((2 * all) / 3);
    if (!maxFeatures && bootstrap && some < all) {
      const trials = Math.min(20, Math.ceil(20_000 / n));
      const scorers = [all, some].map(() => outOfBagScorer(training, weights, scale));
      let errors: number[] = [];
      for (let trial = 0; trial < trials; trial++) {
        draw();
        errors = [all, some].map((tried, i) => {
          settings.maxFeatures = tried;
          return scorers[i](growTree(), drawn);
        });
      }
      // Sampled trees differ more, so they gain more from being many. The fewer the trials, the more is allowed for that.
      settings.maxFeatures = errors[1] < (0.97 + 0.17 / trials) * errors[0] ? some : all;
    }

    const outOfBag = outOfBagScorer(training, weights, scale);
    const trees: Tree[] = [];
    for (let step = 1; step <= steps; step++) {
      draw();
      const tree = growTree();
      trees.push(tree);
      const error = outOfBag(tree, drawn);
      const model = () =>
        createForestModel<never>(
          createEnsemble(X.cols, scalar ? 0 : Y.cols, trees.slice(0, step)),
          Number.isFinite(error) ? { ...settings, outOfBagError: error } : settings,
        );
      yield { step, steps, loss: error ** 2 || 0, model };
    }
  }) as never;
}

/** Takes each new tree with its rows' weights, and gives the root mean square out-of-bag error so far. */
function outOfBagScorer({ X, Y }: Training, weights: Float64Array, scale: number) {
  const sums = new Float64Array(Y.data.length);
  const votes = new Int32Array(X.rows);
  return (tree: Tree, drawn: Float64Array) => {
    let error = 0;
    let total = 0;
    for (let row = 0; row < X.rows; row++) {
      if (!drawn[row]) {
        const leaf = findLeaf(tree, X.data, row * X.cols, 0);
        for (let t = 0; t < Y.cols; t++) sums[row * Y.cols + t] += tree.values[leaf * Y.cols + t];
        votes[row]++;
      }
      for (let at = row * Y.cols; votes[row] && at < (row + 1) * Y.cols; at++) {
        const r = (Y.data[at] - sums[at] / votes[row]) * scale;
        error += weights[row] * r * r;
        total += weights[row];
      }
    }
    return Math.sqrt(error / total) / scale;
  };
}
