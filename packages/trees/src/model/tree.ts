import type { Matrix } from '@predictors/core';

/** No tree is grown, built or loaded deeper than this. */
export const MAX_DEPTH = 2048;

/** Flags in a split's code. */
export const MISSING_LEFT = 1;
export const BY_RANGES = 2;

/** A tree in preorder, so that a split's left child is the next node. */
export interface Tree {
  /** For each node: 0 for a leaf, or else a `splitCode`. */
  readonly splits: Int32Array;
  /** For each node: the largest x that goes left or, with `BY_RANGES`, its place in `ranges`. */
  readonly thresholds: Float64Array;
  /** For each node: its right child, or a leaf's number. */
  readonly links: Int32Array;
  /** A row of numbers for each leaf. */
  readonly values: Float64Array;
  /** For each leaf: the weight of its training rows, where the mean row weighs 1. */
  readonly weights: Float32Array;
  /** The first target that the leaves add to. */
  readonly target: number;
  /** Lists of low, high, low, high, ...: x goes left where low ≤ x < high. Imported category sets take this form. */
  readonly ranges: readonly Float64Array[];
}

export const splitCode = (column: number, flags: number): number => 4 * column + 4 + flags;
export const columnOf = (split: number): number => (split >> 2) - 1;

export function goesLeft({ splits, thresholds, ranges }: Tree, node: number, x: number): boolean {
  if (Number.isNaN(x)) return (splits[node] & MISSING_LEFT) > 0;
  if (!(splits[node] & BY_RANGES)) return x <= thresholds[node];
  const bounds = ranges[thresholds[node]];
  let passed = 0;
  while (passed < bounds.length && bounds[passed] <= x) passed++;
  return passed % 2 > 0;
}

/** The number of the leaf that the row starting at `data[at]` reaches from `node`. */
export function findLeaf(tree: Tree, data: Float64Array, at: number, node: number): number {
  const { splits, links } = tree;
  while (splits[node]) node = goesLeft(tree, node, data[at + columnOf(splits[node])]) ? node + 1 : links[node];
  return links[node];
}

/**
 * Adds the tree's values for `rows`, which it reorders, to those rows of `out`. The rows go down together, parted
 * at each split without a branch, which costs a fraction of the mispredictions of walking them one by one.
 */
export function addTree(tree: Tree, { cols, data }: Matrix, rows: Int32Array, out: Float64Array, outputs: number) {
  const { splits, thresholds, links, values, target } = tree;
  const width = values.length / tree.weights.length;
  const waiting = [0, rows.length];
  for (let start = 0; waiting.length; ) {
    let end = waiting.pop() as number;
    let node = waiting.pop() as number;
    for (let split = splits[node]; split && !(split & BY_RANGES) && end - start > 2; split = splits[++node]) {
      const column = columnOf(split);
      const threshold = thresholds[node];
      waiting.push(links[node], end);
      let middle = start;
      for (let i = start; i < end; i++) {
        const row = rows[i];
        const x = data[row * cols + column];
        rows[i] = rows[middle];
        rows[middle] = row;
        middle += split & MISSING_LEFT ? 1 - +(x > threshold) : +(x <= threshold);
      }
      end = middle;
    }
    for (; start < end; start++) {
      const row = rows[start];
      const leaf = splits[node] ? findLeaf(tree, data, row * cols, node) : links[node];
      for (let t = 0; t < width; t++) out[row * outputs + target + t] += values[leaf * width + t];
    }
  }
}

export function nodeDepths({ splits, links }: Tree): Uint16Array {
  const depths = new Uint16Array(splits.length);
  for (let node = 0; node < splits.length; node++) {
    if (splits[node]) depths[node + 1] = depths[links[node]] = depths[node] + 1;
  }
  return depths;
}
