import { checkOptions, fail } from '@predictors/core';
import { openModel } from '../model/openModel';
import { columnOf } from '../model/tree';
import { columnNames, type NamesOption, namesRule } from './columnNames';
import { outputsOfTree, summarize } from './summarize';

export interface Importance {
  readonly name: string;
  readonly importance: number;
}

/**
 * Each column's share of the variance that the model's splits create among its training rows, in the columns' order.
 * For a tree or a forest that is the squared error that they remove. The shares sum to 1, or are all 0 with no split.
 *
 * @example
 * importances(model); // [{ name: 'area', importance: 0.7 }, ...]
 */
export function importances(model: object, options?: NamesOption): Importance[] {
  const caller = 'importances';
  const given = checkOptions(caller, options, { names: namesRule() }).names;
  const opened = openModel(caller, model);
  if (opened.model.leaf === 'linear')
    fail(caller, 'linear leaves act through slopes as well as splits; use contributions()');
  const names = columnNames(caller, opened, given);
  const outputs = outputsOfTree(opened);
  const gains = new Float64Array(names.length);
  // Values are divided by the largest, so that their squares neither overflow nor vanish.
  const unit = opened.trees.reduce(
    (most, { values }) => values.reduce((m, x) => Math.max(m, Math.abs(x)), most),
    1e-300,
  );
  for (const tree of opened.trees) {
    const { weights, shares, means } = summarize(tree, outputs);
    tree.splits.forEach((split, node) => {
      for (let t = 0; split && t < outputs; t++) {
        const gap = means[(node + 1) * outputs + t] / unit - means[tree.links[node] * outputs + t] / unit;
        gains[columnOf(split)] += weights[node] * shares[node] * (1 - shares[node]) * gap * gap;
      }
    });
  }
  const total = gains.reduce((sum, gain) => sum + gain, 0) || 1;
  return names.map((name, j) => ({ name, importance: gains[j] / total }));
}
