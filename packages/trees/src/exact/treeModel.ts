import {
  checkOptions,
  checkParameters,
  checkValue,
  type Evaluate,
  fail,
  isList,
  type Model,
  oneOf,
  restoreNumber,
  restoreNumbers,
  type VectorModel,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { createEnsemble, createModel, type Ensemble, restoreEnsemble } from '../model/ensemble';
import { linearWidth, predictLinear } from '../model/linearLeaf';
import { MAX_COLUMNS, type NodeReading, readNested } from '../model/readNested';
import type { SavedEnsemble } from '../model/savedTree';
import { sumTrees } from '../model/sumTrees';
import { columnOf, findLeaf, nodeDepths } from '../model/tree';

export type LeafKind = 'mean' | 'linear';

export interface LeafParameters<Value> {
  readonly value: Value;
  /** How many training rows it stands for. Only explanations use it. The default is 1. */
  readonly weight?: number;
}

export interface SplitParameters<Value> {
  /** The column, counted from 0. */
  readonly index: number;
  /** x ≤ threshold goes left. */
  readonly threshold: number;
  readonly left: NodeParameters<Value>;
  readonly right: NodeParameters<Value>;
  /** Where NaN goes. The default is `'right'`. */
  readonly missing?: 'left' | 'right';
}

/** A leaf may be written as its bare value. */
export type NodeParameters<Value = number> = SplitParameters<Value> | LeafParameters<Value> | Value;

export interface TreeParameters<Value = number> extends Versioned {
  readonly root: NodeParameters<Value>;
  /** The number of columns. The default is the fewest that the splits need. */
  readonly inputs?: number;
}

export interface SavedTreeParameters extends Versioned, SavedEnsemble {
  readonly leaf: LeafKind;
}

interface TreeFacts {
  readonly leaf: LeafKind;
  /** The number of leaves. */
  readonly leaves: number;
  /** The most splits on the way to a leaf. */
  readonly depth: number;
}

export interface TreeModel extends Model, TreeFacts {}
export interface VectorTreeModel extends VectorModel, TreeFacts {}

/**
 * A tree from nested nodes, or from its saved form.
 *
 * @example
 * const model = treeModel({ root: { index: 0, threshold: 2.5, left: { value: 10 }, right: { value: 20 } } });
 * model.predictOne([3]); // 20
 */
export function treeModel(parameters: TreeParameters | SavedTreeParameters): TreeModel;
export function treeModel(parameters: TreeParameters<readonly number[]>): VectorTreeModel;
export function treeModel(parameters: Partial<TreeParameters<unknown> & SavedTreeParameters>): unknown {
  const caller = 'treeModel';
  const {
    root,
    trees,
    inputs,
    targets,
    leaf = 'mean',
  } = checkParameters(caller, 1, parameters, {
    root: 0,
    trees: 0,
    inputs: wholeNumber(0),
    targets: wholeNumber(0),
    leaf: oneOf('mean', 'linear'),
  });
  if (root === undefined) {
    if (trees?.length !== 1 || inputs === undefined || targets === undefined) {
      fail(caller, 'needs a root, or else the inputs, targets and one tree that toJSON() wrote', TypeError);
    }
    const width = leaf === 'linear' ? linearWidth(inputs, targets || 1) : targets || 1;
    return createTreeModel(restoreEnsemble(caller, { inputs, targets, trees }, width, 1), leaf);
  }
  if (trees || targets !== undefined || leaf !== 'mean') fail(caller, 'with a root, it takes only inputs', TypeError);
  let listed = 0;
  const read = (node: unknown) => {
    const reading = readNode(node);
    if ('values' in reading && reading.listed) listed = reading.values.length;
    return reading;
  };
  const tree = readNested<unknown>(caller, root, read, Math.min(inputs ?? Infinity, MAX_COLUMNS));
  const needed = tree.splits.reduce((most, split) => Math.max(most, columnOf(split) + 1), 1);
  return createTreeModel(createEnsemble(inputs ?? needed, listed, [tree]), leaf);
}

function readNode(node: unknown): NodeReading<unknown> & { listed?: boolean } {
  const caller = 'treeModel';
  const given = typeof node === 'object' && node && !isList(node) ? node : { value: node };
  const { index, threshold, left, right, missing, value, weight } = checkOptions<Record<string, unknown>>(
    caller,
    given as never,
    // `name` and a split's `value` and `weight` are what `treeNodes` adds.
    { index: 0, threshold: 0, left: 0, right: 0, missing: oneOf('left', 'right'), value: 0, weight: 0, name: 0 },
  );
  if ([index, threshold, left, right].some((part) => part !== undefined)) {
    checkValue(caller, "a split's index", index, wholeNumber(0));
    if (left === undefined || right === undefined) fail(caller, 'a split needs both left and right', TypeError);
    const rule = restoreNumber(caller, "a split's threshold", threshold, true);
    return { column: index as number, rule, missingLeft: missing === 'left', left, right };
  }
  const listed = isList(value) && value.length > 0;
  const name = "a leaf's value";
  return {
    values: listed ? restoreNumbers(caller, name, value) : [restoreNumber(caller, name, value)],
    weight: restoreNumber(caller, "a leaf's weight", weight ?? 1),
    listed,
  };
}

export function createTreeModel<M>(ensemble: Ensemble, leaf: LeafKind): M {
  const { inputs, targets } = ensemble;
  const [tree] = ensemble.trees;
  const outputs = targets || 1;
  const width = linearWidth(inputs, outputs);
  const linear: Evaluate = ({ rows, data }, out) => {
    for (let i = 0; i < rows; i++) {
      const at = width * findLeaf(tree, data, i * inputs, 0);
      for (let t = 0; t < outputs; t++) {
        out[i * outputs + t] = predictLinear(tree.values, at, data, i * inputs, inputs, outputs, t);
      }
    }
  };
  const evaluate = leaf === 'linear' ? linear : sumTrees(ensemble, (sum) => sum);
  const depth = nodeDepths(tree).reduce((most, each) => Math.max(most, each));
  return Object.freeze({
    ...createModel<M>('treeModel', ensemble, { leaf }, evaluate),
    leaves: tree.weights.length,
    depth,
  });
}
