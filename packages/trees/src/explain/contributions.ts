import { checkFiniteOrMissing, checkOptions, type Matrix, readQueries, wholeNumber } from '@predictors/core';
import { openModel } from '../model/openModel';
import { columnOf, goesLeft, nodeDepths, type Tree } from '../model/tree';
import { columnNames, type NamesOption, namesRule } from './columnNames';
import { gaussLegendre } from './gaussLegendre';
import { outputsOfTree, summarize } from './summarize';

export interface ContributionsOptions extends NamesOption {
  /** Which of several targets to explain. The default is 0. */
  readonly target?: number;
}

export interface Contributions {
  /** The mean prediction over the training rows. */
  readonly base: number;
  /** A row for each row of X, and a column for each name. */
  readonly values: Matrix;
  readonly names: readonly string[];
}

/**
 * Exact Shapley values, as TreeSHAP defines them (Lundberg and others, 2020): `base` plus a row of `values` is that
 * row's prediction, before any link function or transform of the target is undone. A row costs O(nodes · depth).
 *
 * @example
 * const { base, values, names } = contributions(model, X);
 */
export function contributions<In>(
  model: { readonly predict: (X: In) => unknown },
  X: NoInfer<In>,
  options?: ContributionsOptions,
): Contributions {
  const caller = 'contributions';
  const opened = openModel(caller, model);
  const { inputs, targets, trees, kind } = opened;
  const rules = { target: wholeNumber(0, (targets || 1) - 1), names: namesRule() };
  const { target = 0, names: given } = checkOptions(caller, options, rules);
  const names = columnNames(caller, opened, given);
  const queries = readQueries(caller, opened.transform(X), inputs);
  checkFiniteOrMissing(caller, 'X', queries);

  const outputs = outputsOfTree(opened);
  const data = new Float64Array(queries.data.length);
  const explain = treeExplainer(queries, data, outputs, kind === 'forestModel' ? 1 / trees.length : 1);
  let base = opened.model.base?.[target] ?? 0;
  for (const tree of trees) {
    if (target >= tree.target && target < tree.target + outputs) base += explain(tree, target - tree.target);
  }
  return { base, values: { rows: queries.rows, cols: inputs, data }, names };
}

/**
 * Adds a tree's values to `out`, and gives its mean. If each column is known with chance t, a leaf is reached with
 * chance Π (z + (o − z) t) over its path's columns, where o is 1 if the row passes that column's splits and z is the
 * share of training weight that does. A Shapley value is the integral over t of the expected prediction's derivative
 * in one column's chance (Owen, 1972). That is a polynomial, so a few Gauss points give it exactly.
 */
function treeExplainer({ rows, cols, data }: Matrix, out: Float64Array, outputs: number, factor: number) {
  const passes = new Float64Array(cols).fill(1);
  const covers = passes.slice();
  return (tree: Tree, target: number): number => {
    const { splits, links, values } = tree;
    const { shares, means } = summarize(tree, outputs);
    const width = values.length / tree.weights.length;
    const linear = width > outputs;
    const depth = nodeDepths(tree).reduce((most, each) => Math.max(most, each));
    const count = (Math.min(depth, cols) + 1 + +linear) >> 1;
    const [points, weights] = gaussLegendre(count);
    // For each depth and point: the chance of reaching the node, and the sum of chance × value over its leaves.
    const chances = new Float64Array((depth + 1) * count);
    const sums = chances.slice();
    const changes = chances.slice();
    chances.set(weights.map((weight) => weight * factor));

    /** A linear leaf's term counts only while its column is known; otherwise x is expected at the centre. */
    const addSlopes = (centers: number, at: number, row: number) => {
      for (let j = 0; j < cols; j++) {
        const term = passes[j] * values[centers + (target + 1) * cols + j] * (data[row + j] - values[centers + j]);
        for (let k = 0; term && k < count; k++) {
          const own = covers[j] + (1 - covers[j]) * points[k];
          const share = (chances[at + k] * term) / own;
          sums[at + k] += share * points[k];
          out[row + j] += (share * covers[j]) / own;
        }
      }
    };

    const visit = (node: number, at: number, row: number) => {
      const value = splits[node] ? 0 : means[node * outputs + target];
      for (let k = 0; k < count; k++) sums[at + k] = chances[at + k] * value;
      if (!splits[node]) return void (linear && addSlopes(links[node] * width + outputs, at, row));
      const j = columnOf(splits[node]);
      const passed = passes[j];
      const covered = covers[j];
      const left = +goesLeft(tree, node, data[row + j]);
      const below = at + count;
      for (let side = 0; side < 2; side++) {
        const o = passed * (left ^ side);
        const z = covered * (side ? 1 - shares[node] : shares[node]);
        if (o + z < 1e-200) continue;
        for (let k = 0; k < count; k++) {
          const before = 1 / (covered + (passed - covered) * points[k]);
          const after = z + (o - z) * points[k];
          chances[below + k] = chances[at + k] * after * before;
          // A column's later split replaces what its earlier one added for these leaves.
          changes[at + k] = (o - z) / after - (passed - covered) * before;
        }
        passes[j] = o;
        covers[j] = z;
        visit(side ? links[node] : node + 1, below, row);
        let added = 0;
        for (let k = 0; k < count; k++) {
          sums[at + k] += sums[below + k];
          added += sums[below + k] * changes[at + k];
        }
        out[row + j] += added;
      }
      passes[j] = passed;
      covers[j] = covered;
    };
    for (let row = 0; row < rows; row++) visit(0, 0, row * cols);
    return factor * means[target];
  };
}
