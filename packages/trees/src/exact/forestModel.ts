import {
  checkParameters,
  fail,
  type Model,
  nonNegative,
  type VectorModel,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { createModel, type Ensemble, restoreEnsemble } from '../model/ensemble';
import type { SavedEnsemble } from '../model/savedTree';
import { sumTrees } from '../model/sumTrees';

export interface ForestFacts {
  /**
   * The root mean square error of each training row's prediction from the trees that did not see it, over all
   * targets. It is absent where every tree saw every row, and after `mergeForests`.
   */
  readonly outOfBagError?: number;
  readonly maxFeatures?: number;
  readonly minLeafSize?: number;
}

export interface ForestModel extends Model, ForestFacts {
  /** The number of trees. */
  readonly trees: number;
}

export interface VectorForestModel extends VectorModel, ForestFacts {
  readonly trees: number;
}

export interface ForestParameters extends Versioned, SavedEnsemble, ForestFacts {}

/** Rebuilds a saved forest. It brings no training code into a bundle. */
export function forestModel<M extends ForestModel | VectorForestModel = ForestModel>(parameters: ForestParameters): M {
  const caller = 'forestModel';
  const { kind, version, inputs, targets, trees, ...facts } = checkParameters(caller, 1, parameters, {
    inputs: 0,
    targets: wholeNumber(0),
    trees: 0,
    outOfBagError: nonNegative,
    maxFeatures: wholeNumber(1),
    minLeafSize: wholeNumber(1),
  });
  const ensemble = restoreEnsemble(caller, parameters, targets || 1, 1);
  if (!trees.length) fail(caller, 'trees is empty');
  return createForestModel(ensemble, facts);
}

export function createForestModel<M>(ensemble: Ensemble, facts: ForestFacts): M {
  const trees = ensemble.trees.length;
  const evaluate = sumTrees(ensemble, (sum) => sum / trees);
  return Object.freeze({ ...createModel<M>('forestModel', ensemble, facts, evaluate), trees });
}
