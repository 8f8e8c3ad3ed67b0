import { fail, show } from '@predictors/core';
import type { BoostingModel, Link, VectorBoostingModel } from '../boosting/boostingModel';
import { createEnsemble } from '../model/ensemble';
import { type NodeReading, readNested } from '../model/readNested';
import {
  above,
  categoryRanges,
  importedModel,
  type Parsed,
  parseJson,
  readCount,
  refuse,
  toNumber,
} from './importedModel';

const caller = 'fromXGBoost';
const EXPECTED = 'the JSON that save_model("model.json") writes, not UBJSON, a dump or a pickle';
const LARGEST_FLOAT = 3.4028234663852886e38;

/**
 * Reads an XGBoost regression model from the JSON of `save_model('model.json')`, as text or parsed. A model of several
 * targets or quantiles predicts a matrix. Give categories as the codes that it was trained on.
 *
 * @example
 * const model = fromXGBoost(readFileSync('model.json', 'utf8'));
 */
export function fromXGBoost<M extends BoostingModel | VectorBoostingModel = BoostingModel>(saved: string | object): M {
  const learner = parseJson(caller, saved, EXPECTED)?.learner;
  const { gradient_booster: booster, learner_model_param: sizes, attributes } = learner ?? {};
  if (!booster || !sizes) fail(caller, `saved must be ${EXPECTED}`, TypeError);
  if (booster.name !== 'gbtree' && booster.name !== 'dart') refuse(caller, `booster ${show(booster.name)}`);
  const link = readLink(learner.objective?.name);
  const model = (booster.gbtree ?? booster).model;
  if (!Array.isArray(model?.trees)) fail(caller, 'trees must be a list', TypeError);
  const inputs = readCount(caller, 'num_feature', sizes.num_feature, 1);
  const outputs = readCount(caller, 'num_target', sizes.num_target ?? 1, 1, 65536);

  // From version 3.1 it is a list, with a score for each target.
  const scores = typeof sizes.base_score === 'string' ? sizes.base_score.replace(/[[\]]/g, '').split(',') : [];
  const base = Array.from({ length: outputs }, (_, t) => {
    const score = Math.fround(toNumber(scores[scores.length > 1 ? t : 0]));
    return (link === 'identity' ? score : Math.log(link === 'log' ? score : score / (1 - score))) + 0;
  });
  if (!base.every(Number.isFinite))
    fail(caller, `base_score is ${show(sizes.base_score)}, which its objective cannot give`);

  // After early stopping an XGBRegressor predicts with its best round, and a Booster with all of them.
  let count = model.trees.length;
  if (attributes?.scikit_learn && attributes.best_iteration) {
    const rounds = toNumber(attributes.best_iteration) + 1;
    const perRound = outputs * toNumber(model.gbtree_model_param?.num_parallel_tree ?? 1);
    count = Math.min(count, readCount(caller, 'best_iteration', rounds * perRound, 1, Infinity));
  }
  const trees = Array.from(model.trees.slice(0, count), (tree, i) => {
    const read = nodeReader(Object(tree), booster.weight_drop ? toNumber(booster.weight_drop[i]) : 1);
    return readNested(caller, 0, read, inputs, readCount(caller, 'tree_info', model.tree_info?.[i], 0, outputs - 1));
  });
  return importedModel(
    caller,
    createEnsemble(inputs, outputs > 1 ? outputs : 0, trees),
    base,
    link,
    learner.feature_names,
  );
}

function readLink(objective: unknown): Link {
  const name = typeof objective === 'string' ? objective : '';
  if (/^(count:poisson|reg:(gamma|tweedie))$/.test(name)) return 'log';
  if (name === 'reg:logistic') return 'logit';
  if (/^reg:(linear|(squared(log)?|pseudohuber|absolute|quantile)error)$/.test(name)) return 'identity';
  refuse(caller, `objective ${show(objective)}`);
}

function nodeReader(tree: Parsed, factor: number): (node: number) => NodeReading<number> {
  if (toNumber(tree.tree_param?.size_leaf_vector) > 1) refuse(caller, 'multi_output_tree');
  const get = (key: string, i: number) => toNumber(tree[key]?.[i]);
  const list = (key: string): unknown[] => (Array.isArray(tree[key]) ? tree[key] : []);
  const sets = new Map(list('categories_nodes').map((node, set) => [node, set]));
  let unread = list('categories').length;
  return (node) => {
    const [left, right, column] = ['left_children', 'right_children', 'split_indices'].map((key) => get(key, node));
    const value = Math.fround(get('split_conditions', node));
    if (left === -1) return { values: [factor * value], weight: get('sum_hessian', node) };
    const missingLeft = !!tree.default_left?.[node];
    if (!get('split_type', node)) return { column, rule: -above(-firstReaching(value)), missingLeft, left, right };
    const set = sets.get(node) ?? -1;
    const size = readCount(caller, 'categories_sizes', get('categories_sizes', set), 0, unread);
    const start = readCount(
      caller,
      'categories_segments',
      get('categories_segments', set),
      0,
      list('categories').length - size,
    );
    unread -= size;
    const rule = categoryRanges(caller, list('categories').slice(start, start + size), firstReaching);
    // XGBoost sends the listed categories right.
    return { column, rule, missingLeft: !missingLeft, left: right, right: left };
  };
}

/** XGBoost rounds x to 32 bits before it compares. This is the least double that rounds to `float` or more. */
function firstReaching(float: number): number {
  if (float <= -LARGEST_FLOAT) return -LARGEST_FLOAT;
  const x = Math.min(float, LARGEST_FLOAT);
  const previous = Math.fround(x - Math.max(Math.abs(x) * 2 ** -24 * (1 + 2 ** -23), 2 ** -149));
  const middle = (previous + x) / 2;
  return Math.fround(middle) < x ? above(middle) : middle;
}
