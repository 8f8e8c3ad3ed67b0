import { fail, show } from '@predictors/core';
import type { BoostingModel, Link } from '../boosting/boostingModel';
import { createEnsemble } from '../model/ensemble';
import { type NodeReading, readNested } from '../model/readNested';
import type { Tree } from '../model/tree';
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

const caller = 'fromLightGBM';
const EXPECTED = 'the whole text that save_model() writes, or the JSON of dump_model()';

/** LightGBM reads anything this near 0 as 0. It is 1e-35 in 32 bits. */
const ZERO = 1.0000000180025095e-35;
const MISSING_TYPES = ['None', 'Zero', 'NaN'];

/**
 * Reads a LightGBM regression model: the text of `save_model()` or `model_to_string()`, or the JSON of
 * `dump_model()`. Give categories as the codes that it was trained on.
 *
 * @example
 * const model = fromLightGBM(readFileSync('model.txt', 'utf8'));
 */
export function fromLightGBM(saved: string | object): BoostingModel {
  const isText = typeof saved === 'string' && !/^\s*\{/.test(saved);
  const file = isText ? parseText(saved) : parseJson(caller, saved, EXPECTED);
  if (!Array.isArray(file?.tree_info)) fail(caller, `saved must be ${EXPECTED}`, TypeError);
  const link = readLink(file.objective ?? 'custom');
  if (toNumber(file.num_tree_per_iteration ?? 1) !== 1) refuse(caller, 'a model of several classes');
  const inputs = readCount(caller, 'max_feature_idx', file.max_feature_idx, 0) + 1;
  // A random forest predicts the mean of its trees.
  const divisor = file.average_output ? file.tree_info.length : 1;
  const trees = Array.from(file.tree_info, (tree: Parsed): Tree => {
    const [root, open] = isText ? textNodes(tree) : [tree?.tree_structure, Object];
    return readNested(caller, root, (handle) => readNode(open(handle), divisor), inputs);
  });
  return importedModel(caller, createEnsemble(inputs, 0, trees), [0], link, file.feature_names);
}

function readLink(objective: unknown): Link {
  const [name, option] = typeof objective === 'string' ? objective.split(' ') : [];
  if (/^(poisson|gamma|tweedie)$/.test(name)) return 'log';
  if (name === 'cross_entropy') return 'logit';
  if (!/^(regression(_l1)?|huber|fair|quantile|mape|custom)$/.test(name))
    refuse(caller, `objective ${show(objective)}`);
  return option === 'sqrt' ? 'sqrt' : 'identity';
}

/** Reads a node in the form of `dump_model()`. */
function readNode(node: Parsed, divisor: number): NodeReading<Parsed> {
  if (node.leaf_const !== undefined) refuse(caller, 'linear_tree');
  if (node.left_child === undefined) {
    return { values: [toNumber(node.leaf_value) / divisor], weight: toNumber(node.leaf_count ?? 1) };
  }
  const { threshold, missing_type: missing } = node;
  const split = { column: toNumber(node.split_feature), left: node.left_child, right: node.right_child };
  if (node.decision_type === '==') {
    const categories = typeof threshold === 'string' ? threshold.split('||') : [threshold];
    // Codes are cut towards 0, so category 0 starts just above −1.
    return { ...split, rule: categoryRanges(caller, categories, (c) => c || above(-1)), missingLeft: false };
  }
  if (node.decision_type !== '<=' || !MISSING_TYPES.includes(missing)) refuse(caller, 'an unknown kind of split');
  const given = toNumber(threshold);
  const zeroLeft = given >= 0;
  const rule = given >= -ZERO && given < ZERO ? (zeroLeft ? ZERO : -above(ZERO)) : given;
  // With no rule for missing values, NaN is read as 0.
  const missingLeft = missing === 'None' ? zeroLeft : !!node.default_left;
  if (missing !== 'Zero' || missingLeft === zeroLeft || !Number.isFinite(rule)) return { ...split, rule, missingLeft };
  // Zeros count as missing, and go against the threshold.
  return { ...split, rule: [-Infinity, ...[-ZERO, above(ZERO), above(rule)].sort((a, b) => a - b)], missingLeft };
}

/** The text form's header as `dump_model()` has it, with each tree's lines as lists of words. */
function parseText(saved: string): Parsed {
  const end = saved.search(/^end of trees/m);
  if (end < 0) return undefined;
  const [header, ...trees] = saved
    .slice(0, end)
    .split(/^Tree=/m)
    .map((block) =>
      Object.fromEntries(
        block.split(/\r?\n/).map((line) => [line.split('=', 1)[0], line.slice(line.indexOf('=') + 1)]),
      ),
    );
  return {
    ...header,
    feature_names: header.feature_names?.split(' '),
    tree_info: trees.map((tree) =>
      Object.fromEntries(Object.entries(tree).map(([key, line]) => [key, line.split(' ')])),
    ),
  };
}

/** A tree of the text form: its root, and how to turn a node's number into the form of `dump_model()`. */
function textNodes(tree: Record<string, string[] | undefined>): [number, (node: number) => object] {
  const get = (key: string, i: number) => toNumber(tree[key]?.[i]);
  if (get('is_linear', 0)) refuse(caller, 'linear_tree');
  let unread = tree.cat_threshold?.length ?? 0;
  const categories = (set: number) => {
    const start = get('cat_boundaries', set);
    const words = readCount(caller, 'the length of a category set', get('cat_boundaries', set + 1) - start, 1, unread);
    unread -= words;
    const found: number[] = [];
    for (let word = 0; word < words; word++) {
      const bits = readCount(caller, 'cat_threshold', get('cat_threshold', start + word), 0, 2 ** 32 - 1);
      for (let bit = 0; bit < 32; bit++) if ((bits >> bit) & 1) found.push(32 * word + bit);
    }
    return found.join('||');
  };
  // Leaf k is numbered −1 − k.
  const open = (node: number) => {
    if (node < 0) return { leaf_value: get('leaf_value', -1 - node), leaf_count: get('leaf_count', -1 - node) || 0 };
    const type = readCount(caller, 'decision_type', get('decision_type', node), 0, 11);
    return {
      split_feature: get('split_feature', node),
      decision_type: type & 1 ? '==' : '<=',
      threshold: type & 1 ? categories(get('threshold', node)) : get('threshold', node),
      default_left: type & 2,
      missing_type: MISSING_TYPES[type >> 2],
      left_child: get('left_child', node),
      right_child: get('right_child', node),
    };
  };
  return [get('num_leaves', 0) === 1 ? -1 : 0, open];
}
