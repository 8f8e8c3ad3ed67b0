import type { Random } from '@predictors/core';
import type { Draft } from '../model/draft';
import { MAX_DEPTH, MISSING_LEFT } from '../model/tree';
import type { Cut, Range, SortedTable } from './sortedTable';

export interface Limits {
  readonly maxDepth: number;
  readonly minLeafSize: number;
  readonly maxLeaves: number;
}

/** A kind of leaf. */
export interface Leaves {
  /** How many numbers each holds. */
  readonly width: number;
  /** Writes a node's numbers from `values[at]` on, and gives its error. The table's summary gets its weight. */
  readonly fit: (range: Range, values: Float64Array, at: number) => number;
  /** The best cut of the node last fitted. */
  readonly search: (range: Range, fewest: number) => Cut | undefined;
  /** What the numbers from `values[at]` on predict for one target of a training row. */
  readonly predict: (values: Float64Array, at: number, row: number, target: number) => number;
}

export interface Grown extends Draft {
  readonly values: Float64Array;
  /** Each node's error, were it a leaf. */
  readonly errors: Float64Array;
  readonly leaves: number;
}

interface Pending extends Range {
  readonly node: number;
  readonly depth: number;
  cut: Cut | undefined;
}

export function meanLeaves(table: SortedTable, sampling: { readonly maxFeatures: number }, random?: Random): Leaves {
  const width = table.Y.cols;
  return {
    width,
    fit(range, values, at) {
      const error = table.center(range);
      for (let t = 0; t < width; t++) values[at + t] = table.summary[t + 1];
      return error;
    },
    search: (range, fewest) => table.search(range, fewest, sampling.maxFeatures, random),
    predict: (values, at, _, target) => values[at + target],
  };
}

/** Gives a function that grows a tree on the rows whose weight is not 0. Each tree overwrites the last. */
export function treeGrower(table: SortedTable, kind: Leaves, limits: Limits): (weights: Float64Array) => Grown {
  const { minLeafSize, maxLeaves } = limits;
  const maxDepth = Math.min(limits.maxDepth, MAX_DEPTH);
  const capacity = 2 * Math.min(Math.ceil(table.X.rows / minLeafSize), maxLeaves, 2 ** maxDepth);
  const splits = new Int32Array(capacity);
  const lefts = new Int32Array(capacity);
  const thresholds = new Float64Array(capacity);
  const weights = new Float64Array(capacity);
  const errors = new Float64Array(capacity);
  const values = new Float64Array(capacity * kind.width);
  const maySplit = (rows: number, depth: number) => rows >= 2 * minLeafSize && depth < maxDepth;
  // The next leaf to split is last: the best if their number is limited, or else the newest, which is in the cache.
  let pending: Pending[] = [];
  let nodes = 0;

  const add = (start: number, end: number, list: number, depth: number) => {
    const node = nodes++;
    const leaf: Pending = { start, end, list, node, depth, cut: undefined };
    splits[node] = 0;
    errors[node] = kind.fit(leaf, values, node * kind.width);
    weights[node] = table.summary[0];
    if (errors[node] > 0 && maySplit(end - start, depth)) leaf.cut = kind.search(leaf, minLeafSize);
    if (!leaf.cut) return;
    if (maxLeaves === Infinity) pending.push(leaf);
    else pending.splice(placeOf(pending, leaf.cut.gain), 0, leaf);
  };

  return (rowWeights) => {
    pending = [];
    nodes = 0;
    add(0, table.begin(rowWeights), 0, 0);
    let leaves = 1;
    for (; leaves < maxLeaves && pending.length; leaves++) {
      const leaf = pending.pop() as Pending;
      const { start, end, node } = leaf;
      const cut = leaf.cut as Cut;
      const depth = leaf.depth + 1;
      const { code, threshold, sawMissing } = table.describe(leaf, cut);
      const side = cut.to - cut.from + end - start - cut.missing;
      const middle = table.split(leaf, cut, maySplit(Math.max(side, end - start - side), depth));
      const left = nodes;
      add(start, middle, cut.feature, depth);
      add(middle, end, cut.feature, depth);
      // Where no row was missing, missing values join the heavier side.
      splits[node] = code | (!sawMissing && weights[left] >= weights[left + 1] ? MISSING_LEFT : 0);
      thresholds[node] = threshold;
      lefts[node] = left;
    }
    return { splits, thresholds, lefts, values, weights, errors, leaves };
  };
}

function placeOf(pending: Pending[], gain: number): number {
  let low = 0;
  for (let high = pending.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((pending[middle].cut as Cut).gain < gain) low = middle + 1;
    else high = middle;
  }
  return low;
}
