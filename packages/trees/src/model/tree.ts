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
  /** For each node: the largest x that goes left or, with `BY_RANGES`, where its list starts in `ranges`. */
  readonly thresholds: Float64Array;
  /** For each node: its right child, or a leaf's number. */
  readonly links: Int32Array;
  /** A row of numbers for each leaf. */
  readonly values: Float64Array;
  /** For each leaf: the weight of its training rows, where the mean row weighs 1. */
  readonly weights: Float32Array;
  /** The first target that the leaves add to. */
  readonly target: number;
  /**
   * Lists of low, high, low, high, ..., each ended by NaN: x goes left where low ≤ x < high. Imported category sets
   * take this form.
   */
  readonly ranges: Float64Array | undefined;
}

export const splitCode = (column: number, flags: number): number => 4 * column + 4 + flags;
export const columnOf = (split: number): number => (split >> 2) - 1;

export function goesLeft({ splits, thresholds, ranges }: Tree, node: number, x: number): boolean {
  if (Number.isNaN(x)) return (splits[node] & MISSING_LEFT) > 0;
  if (!(ranges && splits[node] & BY_RANGES)) return x <= thresholds[node];
  let passed = 0;
  while (ranges[thresholds[node] + passed] <= x) passed++;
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
    for (; splits[node] && !(splits[node] & BY_RANGES) && end - start > 3; node++) {
      waiting.push(links[node], end);
      end = partRows(rows, start, end, data, cols, splits[node], thresholds[node]);
    }
    if (!splits[node] && outputs === 1) {
      for (const value = values[links[node]]; start < end; start++) out[rows[start]] += value;
    }
    for (; start < end; start++) {
      const row = rows[start];
      const leaf = findLeaf(tree, data, row * cols, node);
      for (let t = 0; t < width; t++) out[row * outputs + target + t] += values[leaf * width + t];
    }
  }
}

/** Moves the rows that go left to the front of [start, end), and gives where they end. */
function partRows(
  rows: Int32Array,
  start: number,
  end: number,
  data: Float64Array,
  cols: number,
  split: number,
  threshold: number,
): number {
  const column = columnOf(split);
  const missingLeft = split & MISSING_LEFT;
  const isLeft = (row: number) => {
    const x = data[(Math.imul(row, cols) + column) | 0];
    return missingLeft ? 1 ^ +(x > threshold) : +(x <= threshold);
  };
  const move = (i: number, row: number, to: number, left: number) => {
    rows[i | 0] = rows[to];
    rows[to] = row;
    return (to + left) | 0;
  };
  let middle = start | 0;
  let i = middle;
  // Four are read before any is moved, since many processors hold a load until earlier stores have their addresses.
  for (; i < end - 3; i = (i + 4) | 0) {
    const a = rows[i];
    const b = rows[(i + 1) | 0];
    const c = rows[(i + 2) | 0];
    const d = rows[(i + 3) | 0];
    const aLeft = isLeft(a);
    const bLeft = isLeft(b);
    const cLeft = isLeft(c);
    const dLeft = isLeft(d);
    middle = move(i, a, middle, aLeft);
    middle = move(i + 1, b, middle, bLeft);
    middle = move(i + 2, c, middle, cLeft);
    middle = move(i + 3, d, middle, dLeft);
  }
  for (; i < end; i++) middle = move(i, rows[i], middle, isLeft(rows[i]));
  return middle;
}

export function nodeDepths({ splits, links }: Tree): Uint16Array {
  const depths = new Uint16Array(splits.length);
  for (let node = 0; node < splits.length; node++) {
    if (splits[node]) depths[node + 1] = depths[links[node]] = depths[node] + 1;
  }
  return depths;
}
