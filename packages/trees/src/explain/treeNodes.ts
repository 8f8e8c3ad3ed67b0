import { checkOptions, checkValue, wholeNumber } from '@predictors/core';
import { openModel } from '../model/openModel';
import { BY_RANGES, columnOf, MISSING_LEFT } from '../model/tree';
import { columnNames, type NamesOption, namesRule } from './columnNames';
import { outputsOfTree, summarize } from './summarize';

export interface TreeNodesOptions extends NamesOption {
  /** Which tree of a forest or boosted model. The default is 0. */
  readonly tree?: number;
}

export interface LeafNode<Value = number> {
  /** The prediction; for a split, the weighted mean of the leaves below it. */
  readonly value: Value;
  /** The weight of its training rows, where the mean row weighs 1. */
  readonly weight: number;
  /** A linear leaf predicts value + Σ slope · (x − center). */
  readonly slopes?: readonly Value[];
  readonly centers?: readonly number[];
}

export interface SplitNode<Value = number> extends Pick<LeafNode<Value>, 'value' | 'weight'> {
  readonly index: number;
  readonly name: string;
  /** x ≤ threshold goes left. It is NaN for a split by `ranges`. */
  readonly threshold: number;
  /** Only in imported models: x goes left if low ≤ x < high for one of these. */
  readonly ranges?: readonly (readonly [low: number, high: number])[];
  readonly missing: 'left' | 'right';
  readonly left: TreeNode<Value>;
  readonly right: TreeNode<Value>;
}

/** `'left' in node` tells the two apart. `Value` is a list for a tree of several targets. */
export type TreeNode<Value = number> = SplitNode<Value> | LeafNode<Value>;

/**
 * A tree as nested plain objects, to draw or to walk. `treeModel({ root })` takes back one with mean leaves.
 *
 * @example
 * const root = treeNodes(model);
 * if ('left' in root) console.log(root.name, root.threshold);
 */
export function treeNodes<Value extends number | number[] = number>(
  model: object,
  options?: TreeNodesOptions,
): TreeNode<Value> {
  return readNodes('treeNodes', model, options).root as TreeNode<Value>;
}

export function readNodes(caller: string, model: object, options: TreeNodesOptions | undefined) {
  const { tree: which = 0, names: given } = checkOptions(caller, options, { tree: 0, names: namesRule() });
  const opened = openModel(caller, model);
  const { inputs, targets, trees, kind } = opened;
  checkValue(caller, 'tree', which, wholeNumber(0, trees.length - 1));
  const names = columnNames(caller, opened, given);
  const { splits, thresholds, links, values, ranges } = trees[which];
  const outputs = outputsOfTree(opened);
  const width = values.length / trees[which].weights.length;
  const { weights, means } = summarize(trees[which], outputs);
  const read = (from: Float64Array, at: number, step = 1) =>
    targets && kind !== 'boostingModel' ? Array.from({ length: outputs }, (_, t) => from[at + t * step]) : from[at];

  const nodes = new Array<TreeNode<number | number[]>>(splits.length);
  for (let node = splits.length; node--;) {
    const split = splits[node];
    const common = { value: read(means, node * outputs), weight: weights[node] };
    if (split) {
      const bounds = ranges && split & BY_RANGES ? pairs(ranges, thresholds[node]) : undefined;
      nodes[node] = {
        index: columnOf(split),
        name: names[columnOf(split)],
        threshold: bounds ? NaN : thresholds[node],
        ...(bounds && { ranges: bounds }),
        missing: split & MISSING_LEFT ? 'left' : 'right',
        ...common,
        left: nodes[node + 1],
        right: nodes[links[node]],
      };
    } else if (width > outputs) {
      const at = links[node] * width + outputs;
      const slopes = names.map((_, j) => read(values, at + inputs + j, inputs));
      nodes[node] = { ...common, slopes, centers: [...values.subarray(at, at + inputs)] };
    } else nodes[node] = common;
  }
  return { root: nodes[0], names };
}

function pairs(ranges: Float64Array, start: number): [number, number][] {
  const found: [number, number][] = [];
  for (let at = start; ranges[at] < Infinity; at += 2) found.push([ranges[at], ranges[at + 1]]);
  return found;
}
