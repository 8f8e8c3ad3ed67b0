import { checkParameters, type Model, type VectorModel, type Versioned } from '@predictors/core';
import { createModel, type Ensemble, restoreEnsemble } from '../model/ensemble';
import { checkSaved, type SavedEnsemble } from '../model/savedTree';
import { sumTrees } from '../model/sumTrees';

/** The function of the prediction that the trees add up to. */
export type Link = 'identity' | 'log' | 'logit' | 'sqrt';

export interface Boosted<Setting> {
  /** For each target, what the trees are added to. */
  readonly base: readonly number[];
  readonly link: Link;
  /** The number of trees for a target. */
  readonly rounds?: Setting;
  readonly learningRate?: Setting;
  readonly maxLeaves?: Setting;
  readonly minLeafSize?: Setting;
  /** With Huber's loss: the last round's. */
  readonly delta?: Setting;
  /** The columns of an imported model, where it names them. */
  readonly names?: readonly string[];
}

export interface BoostingModel extends Model, Boosted<number> {}

/** Each target is boosted alone, so each setting is a list. */
export interface VectorBoostingModel extends VectorModel, Boosted<readonly number[]> {}

export interface BoostingParameters extends Versioned, SavedEnsemble, Boosted<number | readonly number[]> {}

/**
 * Rebuilds a saved boosted model, trained here or imported. It brings no training code into a bundle.
 *
 * @example
 * const model = boostingModel(JSON.parse(text));
 */
export function boostingModel<M extends BoostingModel | VectorBoostingModel = BoostingModel>(
  parameters: BoostingParameters,
): M {
  const caller = 'boostingModel';
  const { kind, version, inputs, targets, trees, ...shown } = checkParameters(caller, 1, parameters, {
    inputs: 0,
    targets: 0,
    trees: 0,
    base: 0,
    link: 0,
    rounds: 0,
    learningRate: 0,
    maxLeaves: 0,
    minLeafSize: 0,
    delta: 0,
    names: 0,
  });
  const base = Array.isArray(shown.base) ? [...shown.base] : [];
  checkSaved(caller, 'link', Object.keys(INVERSE_LINKS).includes(shown.link));
  checkSaved(caller, 'base', base.length === (targets || 1) && base.every(Number.isFinite));
  return createBoostingModel(
    restoreEnsemble(caller, parameters, 1, base.length),
    { ...shown, base },
    INVERSE_LINKS[shown.link],
  );
}

export const INVERSE_LINKS: Record<Link, (x: number) => number> = {
  identity: Number,
  log: (x) => Math.exp(x),
  logit: (x) => 1 / (1 + Math.exp(-x)),
  sqrt: (x) => x * Math.abs(x),
};

export function createBoostingModel<M>(
  ensemble: Ensemble,
  shown: Boosted<number | readonly number[]>,
  inverse: (x: number) => number,
): M {
  const base = Object.freeze(shown.base);
  return createModel(
    'boostingModel',
    ensemble,
    shown,
    sumTrees(ensemble, (sum, target) => inverse(base[target] + sum)),
  );
}
