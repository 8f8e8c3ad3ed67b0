// Cost-complexity pruning (Breiman, Friedman, Olshen and Stone, 1984): the subtree with the least error + α · leaves.
import { indices, type Random, shuffle } from '@predictors/core';
import { columnOf, MISSING_LEFT } from '../model/tree';
import type { Grown, Leaves } from './growTree';
import type { SortedTable } from './sortedTable';

const FOLDS = 5;

/** Grows a tree on all rows, and prunes it by the α with the least cross-validated error. */
export function growPruned(
  table: SortedTable,
  kind: Leaves,
  grow: (weights: Float64Array) => Grown,
  weights: Float64Array,
  random: Random,
): Grown {
  const n = weights.length;
  // Errors are in units of the targets' spread, so these run from pruning everything to pruning next to nothing.
  const alphas = Array.from({ length: 80 }, (_, k) => n * table.Y.cols * 0.7 ** (k - 4));
  const scores = new Float64Array(alphas.length);
  const places = shuffle(indices(n), random);
  for (let fold = 0; n >= 2 * FOLDS && fold < FOLDS; fold++) {
    const isHeld = (row: number) => places[row] % FOLDS === fold;
    const tree = grow(weights.map((weight, row) => (isHeld(row) ? 0 : weight)));
    const held = new Float64Array(2 * tree.leaves - 1);
    for (let row = 0; row < n; row++) if (isHeld(row)) addErrors(table, kind, tree, row, weights[row], held);
    const costs = new Float64Array(held.length);
    const kept = new Float64Array(held.length);
    alphas.forEach((alpha, k) => {
      prune(tree, alpha, costs, (node, left) => {
        kept[node] = left ? kept[left] + kept[left + 1] : held[node];
      });
      scores[k] += kept[0];
    });
  }
  // Of equal scores the middle one is safest. With too few rows to hold any out, the tree stays whole.
  const least = Math.min(...scores);
  const alpha = n < 2 * FOLDS ? 0 : alphas[(scores.indexOf(least) + scores.lastIndexOf(least)) >> 1];
  const tree = grow(weights);
  const leaves = new Int32Array(2 * tree.leaves - 1);
  prune(tree, alpha, new Float64Array(leaves.length), (node, left) => {
    leaves[node] = left ? leaves[left] + leaves[left + 1] : 1;
    if (!left) tree.splits[node] = 0;
  });
  return { ...tree, leaves: leaves[0] };
}

/** Visits children before parents, with the left child of a split that is worth keeping, or else 0. */
function prune(
  { splits, lefts, errors }: Grown,
  alpha: number,
  costs: Float64Array,
  visit: (node: number, left: number) => void,
): void {
  for (let node = costs.length; node--;) {
    const left = lefts[node];
    const asSplit = splits[node] ? costs[left] + costs[left + 1] : Infinity;
    costs[node] = Math.min(asSplit, errors[node] + alpha);
    visit(node, asSplit < errors[node] + alpha ? left : 0);
  }
}

/** Adds a held-out row's error to each node on its path. */
function addErrors(
  { X, Y, scales }: SortedTable,
  kind: Leaves,
  { splits, thresholds, lefts, values }: Grown,
  row: number,
  weight: number,
  errors: Float64Array,
): void {
  for (let node = 0; ;) {
    for (let t = 0; t < Y.cols; t++) {
      const r = (Y.data[row * Y.cols + t] - kind.predict(values, node * kind.width, row, t)) * scales[t];
      errors[node] += weight * r * r;
    }
    if (!splits[node]) return;
    const x = X.data[row * X.cols + columnOf(splits[node])];
    node = lefts[node] + +(splits[node] & MISSING_LEFT ? x > thresholds[node] : !(x <= thresholds[node]));
  }
}
