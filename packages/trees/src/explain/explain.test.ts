import { expectClose, flat } from '@predictors/conformance';
import { describe, expect, it } from 'vitest';
import {
  boosting,
  contributions,
  describeTree,
  forest,
  importances,
  type TreeNode,
  tree,
  treeModel,
  treeNodes,
} from '../index';
import { mixed, rmse, sample, sum } from '../testing/samples';

const byHand = treeModel({
  root: {
    index: 0,
    threshold: 80,
    left: { value: 0, weight: 2 },
    right: { index: 1, threshold: 0.5, missing: 'left', left: 2, right: 6 },
  },
});

/** The prediction with only some columns known, where an unknown one follows the training weights. */
function expected(node: TreeNode, x: number[], isKnown: (j: number) => boolean): number {
  if (!('left' in node))
    return (
      node.value +
      sum((node.slopes ?? []).map((slope, j) => (isKnown(j) && slope * (x[j] - (node.centers?.[j] ?? 0))) || 0))
    );
  const { index, threshold, missing, left, right, weight } = node;
  const share = isKnown(index)
    ? +(Number.isNaN(x[index]) ? missing === 'left' : x[index] <= threshold)
    : left.weight / weight;
  return share * expected(left, x, isKnown) + (1 - share) * expected(right, x, isKnown);
}

function shapley(root: TreeNode, x: number[]): number[] {
  const factorial = (k: number): number => (k ? k * factorial(k - 1) : 1);
  const worth = Array.from({ length: 2 ** x.length }, (_, set) => expected(root, x, (j) => !!((set >> j) & 1)));
  return x.map((_, j) =>
    sum(
      worth.map((without, set) => {
        const size = sum(x.map((_, k) => (set >> k) & 1));
        return (set >> j) & 1
          ? 0
          : ((worth[set | (1 << j)] - without) * factorial(size) * factorial(x.length - size - 1)) /
              factorial(x.length);
      }),
    ),
  );
}

describe('contributions', () => {
  const { X, y } = mixed(300, 1);
  const query = mixed(6, 2).X;

  it.each(['mean', 'linear'] as const)('equals the definition of Shapley values, with %s leaves', (leaf) => {
    const model = tree({ leaf, maxDepth: 9 }).fit(X, y);
    expectClose(contributions(model, query).values, flat(query.map((x) => shapley(treeNodes(model), x))), 1e-11);
  });

  it.each([forest({ trees: 5 }), boosting({ rounds: 5 }), tree({ leaf: 'linear', maxDepth: 2 })])(
    'sums to each target’s prediction',
    (learner) => {
      const model = learner.fit(
        X,
        y.map((value, i) => [value, X[i][0]]),
      );
      for (const target of [0, 1]) {
        const { base, values } = contributions(model, query, { target });
        const totals = query.map((_, i) => base + sum(values.data.subarray(6 * i, 6 * i + 6)));
        expectClose(
          totals,
          query.map((x) => model.predictOne(x)[target]),
          1e-11,
        );
      }
    },
  );

  it('sees through a wrapper, and takes its names', () => {
    const transform = (rows: { a: number }[]) => rows.map(({ a }) => [a, 0]);
    const wrapper = {
      model: byHand,
      names: ['a', 'zero'],
      transform,
      predict: (rows: { a: number }[]) => byHand.predict(transform(rows)),
    };
    expect(contributions(wrapper, [{ a: 90 }])).toEqual({ ...contributions(byHand, [[90, 0]]), names: ['a', 'zero'] });
  });
});

describe('importances', () => {
  it('shares out the squared error that the splits remove', () => {
    expectClose(
      importances(byHand).map(({ importance }) => importance),
      [16 / 24, 8 / 24],
      1e-15,
    );
    const { X, y } = sample(200, 2, ([a, b]) => 3 * a + b, 0.1);
    const [none, one, two] = [1, 2, 4].map((maxLeaves) => tree({ maxLeaves }).fit(X, y));
    const removed = (model: typeof one) => rmse(y, none.predict(X)) ** 2 - rmse(y, model.predict(X)) ** 2;
    expect(importances(two)[0].importance).toBeGreaterThanOrEqual(removed(one) / removed(two));
    expect(importances(none)).toEqual([
      { name: 'x0', importance: 0 },
      { name: 'x1', importance: 0 },
    ]);
  });

  it('refuses other models, and the wrong number of names', () => {
    expect(() => importances({})).toThrow(/needs a fitted or loaded tree/);
    expect(() => importances(byHand, { names: ['a'] })).toThrow(/list of 2 strings/);
  });
});

it('describeTree writes each rule with its column’s name', () => {
  expect(describeTree(byHand, { names: ['area', 'new'] }).split('\n')).toEqual([
    'area ≤ 80',
    '  → 0 (weight 2)',
    'area > 80, or missing',
    '  new ≤ 0.5, or missing',
    '    → 2 (weight 1)',
    '  new > 0.5',
    '    → 6 (weight 1)',
  ]);
  expect(describeTree(tree({ leaf: 'linear', maxDepth: 0 }).fit([1, 2, 3, 4, 5], [3, 5, 7, 9, 11]))).toBe(
    '→ 7 + 2 · (x0 − 3) (weight 5)',
  );
});

it('describeTree words a split on presence, and a falling slope', () => {
  expect(describeTree(tree({ maxDepth: 1 }).fit([1, 1, NaN, NaN], [1, 1, 2, 2]))).toMatch(
    /^x0 is present\n.*\nx0 is missing/,
  );
  expect(describeTree(tree({ leaf: 'linear', maxDepth: 0 }).fit([1, 2, 3, 4, 5], [9, 7, 5, 3, 1]))).toContain(
    '5 − 2 ·',
  );
});
