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

export function nodeDepths({ splits, links }: Tree): Uint16Array {
  const depths = new Uint16Array(splits.length);
  for (let node = 0; node < splits.length; node++) {
    if (splits[node]) depths[node + 1] = depths[links[node]] = depths[node] + 1;
  }
  return depths;
}
