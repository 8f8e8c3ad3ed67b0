import { expectClose } from '@predictors/conformance';
import { describe, expect, it } from 'vitest';
import { forest, mergeForests, type NodeParameters, tree, treeModel, treeNodes } from '../index';
import { mixed, rmse, sample, sum } from '../testing/samples';

describe('tree', () => {
  it('prunes to the true steps', () => {
    const { X, y } = sample(600, 3, ([a, b]) => (a < 0.5 ? 0 : b < 0.5 ? 2 : 4), 0.3);
    expect(tree().fit(X, y).leaves).toBe(3);
  });

  it('finds a kink with linear leaves', () => {
    const [train, test] = [1, 2].map((seed) => sample(500, 3, ([a, b]) => 4 * Math.abs(a - 0.3) + b, 0, seed));
    const model = tree({ leaf: 'linear', maxLeaves: 2 }).fit(train.X, train.y);
    expect(treeNodes(model)).toMatchObject({ index: 0, threshold: expect.closeTo(0.3, 1) });
    expect(rmse(test.y, model.predict(test.X))).toBeLessThan(0.005);
  });

  it('grows a chain of hundreds of levels', () => {
    const y = Array.from({ length: 300 }, (_, i) => 3 ** i);
    const model = tree({ minLeafSize: 1 }).fit([...y.keys()], y);
    expect(model.depth).toBe(299);
    expect([...model.predict([...y.keys()])]).toEqual(y);
  });
});

describe('treeModel', () => {
  it('sends x ≤ threshold left, and NaN where it is told', () => {
    const model = treeModel({
      root: {
        index: 1,
        threshold: 2,
        left: { value: 10 },
        right: { index: 0, threshold: 0, missing: 'left', left: 20, right: 30 },
      },
    });
    expect([
      ...model.predict([
        [9, 2],
        [0, 3],
        [1, 3],
        [NaN, NaN],
      ]),
    ]).toEqual([10, 20, 30, 20]);
    expect([...treeModel({ root: { index: 0, threshold: 0, left: [1, 2], right: [3, 4] } }).predictOne([1])]).toEqual([
      3, 4,
    ]);
  });

  it('takes back what treeNodes gives', () => {
    const { X, y } = mixed(100, 1);
    const model = tree({ maxDepth: 4 }).fit(X, y);
    expect(treeModel({ root: treeNodes(model), inputs: 6 }).predict(X)).toEqual(model.predict(X));
  });

  it('refuses cycles, absurd depth and bad indexes', () => {
    const loop = { index: 0, threshold: 0, left: 1, right: 1 as NodeParameters };
    loop.right = loop;
    expect(() => treeModel({ root: loop })).toThrow(/reached twice/);
    let deep: NodeParameters = 0;
    for (let i = 0; i < 1e4; i++) deep = { index: 0, threshold: i, left: deep, right: i };
    expect(() => treeModel({ root: deep })).toThrow(/more than 2048 deep/);
    expect(() => treeModel({ root: { ...loop, index: 3, right: 2 }, inputs: 3 })).toThrow(/index is 3/);
  });
});

describe('forest', () => {
  const [train, test] = [1, 2].map((seed) => sample(600, 4, ([a, b, c]) => 4 * a * b + c, 0.5, seed));

  it('has an out-of-bag error near its error on new rows', () => {
    const model = forest({ trees: 40 }).fit(train.X, train.y);
    expectClose((model.outOfBagError as number) / rmse(test.y, model.predict(test.X)), 1, 0.1);
  });

  it('samples columns on a noisy table, but not where one column says it all', () => {
    const noisy = sample(10_000, 3, ([a, b]) => a + b, 1);
    expect(forest({ trees: 1 }).fit(noisy.X, noisy.y).maxFeatures).toBe(2);
    const { X, y } = sample(100, 6, ([a]) => a * a);
    expect(forest({ trees: 1 }).fit(X, y).maxFeatures).toBe(6);
  });

  it('merges into the mean of all the trees', () => {
    const [first, second] = [1, 3].map((trees) => forest({ trees, seed: trees, maxFeatures: 2 }).fit(train.X, train.y));
    const merged = mergeForests([first, second]);
    expect(merged.trees).toBe(4);
    expectClose(
      merged.predict(test.X),
      test.X.map((x) => (first.predictOne(x) + 3 * second.predictOne(x)) / 4),
      1e-12,
    );
    expect(() => mergeForests([first, forest({ trees: 1 }).fit([1, 2], [1, 2])])).toThrow(/forests\[1\] has 1 columns/);
  });
});

it('a forest follows the weights, even in leaves of one row', () => {
  const x = Array.from({ length: 400 }, (_, i) => i);
  const model = forest().fit(
    x,
    x.map((i) => 10 * (i % 2)),
    { weights: x.map((i) => (i % 2 ? 1 : 9)) },
  );
  // The weighted mean is 1, and the plain one 5.
  expect(Math.abs(sum(model.predict(x.map((i) => i + 0.25))) / 400 - 1)).toBeLessThan(1);
  expect(() => mergeForests([model.toJSON() as never])).toThrow(/through load\(\) first/);
});
