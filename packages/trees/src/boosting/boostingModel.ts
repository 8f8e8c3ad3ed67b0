import {
  checkParameters,
  checkValue,
  fail,
  type Model,
  oneOf,
  type VectorModel,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { createModel, type Ensemble, restoreEnsemble, sumTrees } from '../model/ensemble';
import type { SavedTree } from '../model/savedTree';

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

export interface BoostingParameters extends Versioned, Boosted<number | readonly number[]> {
  readonly inputs: number;
  readonly targets: number;
  readonly trees: readonly SavedTree[];
}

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
  checkValue(caller, 'inputs', inputs, wholeNumber(0));
  checkValue(caller, 'targets', targets, wholeNumber(0));
  checkValue(caller, 'link', shown.link, oneOf('identity', 'log', 'logit', 'sqrt'));
  const outputs = targets || 1;
  const base = Array.isArray(shown.base) ? [...shown.base] : [];
  if (base.length !== outputs || !base.every(Number.isFinite)) {
    fail(caller, `base must be a list of ${outputs} numbers`, TypeError);
  }
  return createBoostingModel(restoreEnsemble(caller, parameters, 1, outputs), { ...shown, base });
}

export function createBoostingModel<M>(ensemble: Ensemble, shown: Boosted<number | readonly number[]>): M {
  const { link } = shown;
  const base = Object.freeze(shown.base);
  const finish = (sum: number, target: number) => {
    const x = base[target] + sum;
    if (link === 'log') return Math.exp(x);
    return link === 'logit' ? 1 / (1 + Math.exp(-x)) : link === 'sqrt' ? x * Math.abs(x) : x;
  };
  return createModel('boostingModel', ensemble, shown, sumTrees(ensemble, finish));
}
