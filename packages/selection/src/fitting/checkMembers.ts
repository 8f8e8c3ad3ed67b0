import { fail, show } from '@predictors/core';
import type { InnerLearner, InnerModel } from './learnerTypes';

export function checkLearner(caller: string, name: string, learner: unknown): InnerLearner {
  if (typeof (learner as InnerLearner)?.fit === 'function') return learner as InnerLearner;
  fail(caller, `${name} must be a learner such as ridge(), not ${show(learner)}`, TypeError);
}

export function checkModel(caller: string, name: string, model: unknown): InnerModel {
  if (typeof (model as InnerModel)?.predict === 'function') return model as InnerModel;
  fail(caller, `${name} must be a fitted model, not ${show(model)}`, TypeError);
}

/** A copy of a list that has at least one item. */
export function checkItems<Item>(caller: string, name: string, list: readonly Item[]): Item[] {
  if (Array.isArray(list) && list.length) return [...list];
  const Kind = Array.isArray(list) ? RangeError : TypeError;
  fail(caller, `${name} must be a list of one or more, not ${show(list)}`, Kind);
}

/** What a user's function gave as a score. */
export function checkScore(caller: string, name: string, score: unknown): number {
  if (typeof score === 'number' && !Number.isNaN(score)) return score;
  fail(caller, `${name} must give a number, not ${show(score)}`, TypeError);
}
