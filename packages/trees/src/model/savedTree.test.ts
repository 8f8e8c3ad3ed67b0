import { saveBytes } from '@predictors/core';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import * as trees from '../index';
import { damaged, expectModelsOrRefusals } from '../testing/damage';
import { mixed, sample } from '../testing/samples';
import type { SavedTree } from './savedTree';

const { boosting, forest, load, tree, treeModel } = trees;
const { X, y } = mixed(80, 1);
const read = (saved: unknown) => load(saved, trees);

it.each([
  ['tree', tree({ maxDepth: 3 })],
  ['linear tree', tree({ maxDepth: 1, leaf: 'linear' })],
  ['forest', forest({ trees: 2, maxDepth: 3 })],
  ['boosting', boosting({ rounds: 2, maxLeaves: 5 })],
])('a damaged %s gives a working model or a clear refusal', (_, learner) => {
  const saved = learner.fit(X, y).toJSON();
  expectModelsOrRefusals(damaged(saved), read, X.slice(0, 20), 150);
  const [first, ...rest] = saved.trees as SavedTree[];
  const part = fc.constantFrom('splits', 'thresholds', 'values', 'weights');
  const flipped = fc
    .tuple(part, fc.noBias(fc.nat(999)), fc.constantFrom(0, 1, 6, 9, 127, 255))
    .map(([name, at, byte]) => {
      const bytes = Buffer.from(first[name], 'base64').map((old, i, all) => (i === at % all.length ? byte : old));
      return { ...saved, trees: [{ ...first, [name]: saveBytes(bytes) }, ...rest] };
    });
  expectModelsOrRefusals(flipped, read, X.slice(0, 20), 150);
});

it('refuses absurd depth, a column out of range and an unfinished tree', () => {
  const chain = (depth: number, code: number, leaves = depth + 1) => ({
    splits: saveBytes(new Uint8Array(depth + leaves).fill(code, 0, depth)),
    thresholds: saveBytes(new Float64Array(depth)),
    values: saveBytes(new Float64Array(leaves)),
    weights: saveBytes(new Float32Array(leaves)),
  });
  const build = (saved: SavedTree) => treeModel({ inputs: 1, targets: 0, leaf: 'mean', trees: [saved] });
  expect(trees.contributions(build(chain(2048, 4)), [0]).base).toBe(0);
  for (const saved of [chain(2049, 4), chain(1, 8), chain(3, 4, 2)])
    expect(() => build(saved)).toThrow(/splits is damaged/);
});

it('saves splits on more columns than a byte can number', () => {
  const wide = sample(30, 70, (x) => x[69]);
  const model = tree({ maxDepth: 2 }).fit(wide.X, wide.y);
  expect(read(JSON.parse(JSON.stringify(model))).predict(wide.X)).toEqual(model.predict(wide.X));
});
