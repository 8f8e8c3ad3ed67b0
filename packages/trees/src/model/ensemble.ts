import { checkFiniteOrMissing, type Evaluate, predictors, type Saved } from '@predictors/core';
import { restoreTrees, type SavedTree, saveTree } from './savedTree';
import { addTree, findLeaf, type Tree } from './tree';

/** What every model of this package is made of: for each target, a function of a sum of trees. */
export interface Ensemble {
  readonly inputs: number;
  /** 0 for a model fitted to a list. */
  readonly targets: number;
  readonly trees: readonly Tree[];
  readonly save: () => readonly SavedTree[];
}

export function createEnsemble(inputs: number, targets: number, trees: readonly Tree[]): Ensemble {
  return { inputs, targets, trees, save: () => trees.map((tree) => saveTree(tree, inputs)) };
}

/** It keeps the saved text, so that a bundle that only predicts needs no encoder. The rest is as for `restoreTrees`. */
export function restoreEnsemble(
  kind: string,
  { inputs, targets, trees }: { inputs: number; targets: number; trees: readonly SavedTree[] },
  width: number,
  firstTargets: number,
): Ensemble {
  const restored = restoreTrees(kind, trees, inputs, width, firstTargets);
  const saved = trees.map((tree) => ({ ...tree }));
  return { inputs, targets, trees: restored, save: () => saved };
}

/** Where a model keeps its ensemble for the free functions. Registered, so that copies of the package agree. */
export const ensembleKey = (): symbol => Symbol.for('@predictors/trees');

/** `shown` are the model's other parameters, as plain JSON, which it both shows and saves. */
export function createModel<M>(kind: string, ensemble: Ensemble, shown: object, evaluate: Evaluate): M {
  const { inputs, targets, save } = ensemble;
  return Object.freeze({
    ...shown,
    ...predictors(kind, inputs, targets, evaluate, checkFiniteOrMissing),
    [ensembleKey()]: { ...ensemble, kind },
    toJSON: (): Saved => JSON.parse(JSON.stringify({ kind, version: 1, inputs, targets, ...shown, trees: save() })),
  }) as M;
}

/** Predicts `finish` of each target's sum over the trees. */
export function sumTrees({ targets, trees }: Ensemble, finish: (sum: number, target: number) => number): Evaluate {
  const outputs = targets || 1;
  return (X, out) => {
    out.fill(0);
    if (out.length === 1) {
      for (const tree of trees) out[0] += tree.values[findLeaf(tree, X.data, 0, 0)];
    } else {
      // A block stays in the cache for all the trees; large trees need more rows to share each split.
      const block = 1024 + (trees[0]?.splits.length ?? 0);
      for (let first = 0; first < X.rows; first += block) {
        const rows = new Int32Array(Math.min(block, X.rows - first)).map((_, i) => first + i);
        for (const tree of trees) addTree(tree, X, rows, out, outputs);
      }
    }
    for (let at = 0; at < out.length; at++) out[at] = finish(out[at], at % outputs);
  };
}
