import { checkFiniteOrMissing, type Evaluate, predictors, type Saved } from '@predictors/core';
import { restoreTrees, type SavedEnsemble, type SavedTree, saveTree } from './savedTree';
import type { Tree } from './tree';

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
  parameters: SavedEnsemble,
  width: number,
  firstTargets: number,
): Ensemble {
  const trees = restoreTrees(kind, parameters, width, firstTargets);
  const saved = parameters.trees.map((tree) => ({ ...tree }));
  return { inputs: parameters.inputs, targets: parameters.targets, trees, save: () => saved };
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
