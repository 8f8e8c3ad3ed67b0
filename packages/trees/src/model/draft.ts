import type { Tree } from './tree';

type List = { [node: number]: number };

/** A tree as it is grown: nodes in any order, with the root first and each right child just after its sibling. */
export interface Draft {
  readonly splits: List;
  readonly thresholds: List;
  readonly lefts: List;
  /** A row of numbers for each node. */
  readonly values: List;
  readonly weights: List;
}

export const emptyDraft = (): Draft => ({ splits: [], thresholds: [], lefts: [], values: [], weights: [] });

export function finishTree(draft: Draft, leaves: number, width = 1, target = 0, ranges?: Float64Array): Tree {
  const splits = new Int32Array(2 * leaves - 1);
  const thresholds = new Float64Array(splits.length);
  const links = new Int32Array(splits.length);
  const values = new Float64Array(leaves * width);
  const weights = new Float32Array(leaves);
  // The finished splits whose right child is still to come. Until it does, their link is its place in the draft.
  const open: number[] = [];
  for (let node = 0, leaf = 0, from = 0; node < splits.length; node++) {
    if (draft.splits[from]) {
      splits[node] = draft.splits[from];
      thresholds[node] = draft.thresholds[from];
      from = draft.lefts[from];
      links[node] = from + 1;
      open.push(node);
      continue;
    }
    for (let t = 0; t < width; t++) values[leaf * width + t] = draft.values[from * width + t];
    weights[leaf] = draft.weights[from];
    links[node] = leaf++;
    const parent = open.pop();
    if (parent === undefined) break;
    from = links[parent];
    links[parent] = node + 1;
  }
  return { splits, thresholds, links, values, weights, target, ranges };
}
