import { bothWays, expectClose } from '@predictors/conformance';
import { indices } from '@predictors/core';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boosting, tree } from '../index';
import { mixed, rmse, sample, sum } from '../testing/samples';
import { weightedQuantile } from './weightedQuantile';

describe('boosting', () => {
  // With this many rows a leaf, each root's histogram comes from the tree before.
  bothWays('equals exact trees fitted to the residuals, where every value has a bin', () => {
    const drawn = mixed(2000, 1);
    const X = drawn.X.map((row) => row.map((x) => Math.round(40 * x)));
    for (const weights of [undefined, X.map((_, i) => 1 + (i % 3))]) {
      let expected = tree({ maxDepth: 0 }).fit(X, drawn.y, { weights }).predict(X);
      for (let round = 0; round < 6; round++) {
        const residuals = drawn.y.map((value, i) => value - expected[i]);
        const step = tree({ maxLeaves: 4, minLeafSize: 5 }).fit(X, residuals, { weights }).predict(X);
        expected = expected.map((value, i) => value + 0.5 * step[i]);
      }
      const learner = boosting({ rounds: 6, learningRate: 0.5, maxLeaves: 4, minLeafSize: 5 });
      const losses: number[] = [];
      expectClose(
        learner.fit(X, drawn.y, { weights, onProgress: ({ loss }) => losses.push(loss) }).predict(X),
        expected,
        1e-9,
      );
      if (!weights) expectClose(losses[5], rmse(drawn.y, expected) ** 2, 1e-9);
    }
  });

  it('grows the same tree when histograms are too many to keep', () => {
    const { X, y } = sample(250, 80, ([a, b]) => a * b, 0.1);
    const expected = tree({ maxLeaves: 40, minLeafSize: 4 }).fit(X, y).predict(X);
    expectClose(
      boosting({ rounds: 1, learningRate: 1, maxLeaves: 40, minLeafSize: 4 }).fit(X, y).predict(X),
      expected,
      1e-8,
    );
  });

  it('bins a heavily skewed column by its quantiles', () => {
    const { X, y } = sample(12_000, 1, ([a]) => a);
    const skewed = X.map(([a]) => Math.exp(60 * a));
    expect(rmse(y, boosting({ rounds: 20, learningRate: 0.5 }).fit(skewed, y).predict(skewed))).toBeLessThan(0.003);
  });

  const groups = Array.from({ length: 22 }, (_, i) => +(i > 10));
  const counts = groups.map((group, i) => (i % 11 === 10 ? 1000 : (i % 11) + 20 * group));
  it.each([
    [{ loss: 'absolute' }, [5, 25]],
    [{ loss: 'quantile', q: 0.2 }, [2, 22]],
    [{ loss: 'huber', delta: 10 }, [5.5, 25.5]],
    [{ loss: 'poisson' }, [1045 / 11, 1245 / 11]],
  ] as const)('reaches each group’s optimum with %o', (options, expected) => {
    expectClose(
      boosting({ ...options, rounds: 60, learningRate: 0.5 })
        .fit(groups, counts)
        .predict([0, 1]),
      [...expected],
      1e-6,
    );
  });

  it('covers the asked share with the quantile loss, and shrugs off outliers with Huber’s', () => {
    const [train, test] = [1, 2].map((seed) => sample(1000, 2, ([a]) => 5 * a, 0.5, seed));
    const upper = boosting({ loss: 'quantile', q: 0.9, rounds: 60, maxLeaves: 4, minLeafSize: 30 })
      .fit(train.X, train.y)
      .predict(test.X);
    expectClose(sum(test.y.map((value, i) => +(value <= upper[i]))) / 1000, 0.9, 0.035);
    const spoiled = train.y.map((value, i) => (i % 20 ? value : 1e4));
    const robust = boosting({ loss: 'huber', rounds: 60, maxLeaves: 4, minLeafSize: 30 }).fit(train.X, spoiled);
    expect(rmse(test.y, robust.predict(test.X))).toBeLessThan(0.6);
  });

  it.each([0.05, 0.9])('covers the share %f of new rows when it chooses its own settings', (q) => {
    const [train, test] = [1, 2].map((seed) => sample(1000 * seed ** 2, 5, ([a, b, c]) => 10 * a * b + 5 * c, 1, seed));
    const bound = boosting({ loss: 'quantile', q }).fit(train.X, train.y).predict(test.X);
    // Three standard errors of a share, measured on 1,000 rows and then on 4,000.
    const tolerance = 3 * Math.sqrt(q * (1 - q) * (1 / 1000 + 1 / 4000));
    expectClose(sum(test.y.map((value, i) => +(value <= bound[i]))) / 4000, q, tolerance);
  });

  it('stays finite for counts that are all 0 in a region, and refuses negative ones', () => {
    const { X, y } = sample(60, 2, ([a, b]) => (a < 0.5 ? 0 : Math.ceil(5 * b)));
    expectClose(boosting({ loss: 'poisson', rounds: 500, learningRate: 1 }).fit(X, y).predict(X), y, 1e-3);
    expect(() => boosting({ loss: 'poisson' }).fit([1, 2], [1, -1])).toThrow(/y row 1 is -1/);
  });

  it.each(['squared', 'absolute', 'poisson'] as const)('keeps monotone constraints with the %s loss', (loss) => {
    const { X, y } = sample(400, 3, ([a, b, c]) => 5 + a + Math.sin(12 * a) * c - b + Math.sin(9 * b), 0.2);
    const model = boosting({ loss, rounds: 30, monotone: [1, -1, 0] }).fit(X, y);
    for (const row of X.slice(0, 20)) {
      for (const j of [0, 1]) {
        const along = [
          ...model.predict(Array.from({ length: 50 }, (_, i) => row.map((x, k) => (k === j ? i / 49 : x)))),
        ];
        expect(along).toEqual([...along].sort((a, b) => (j ? b - a : a - b)));
        expect(along[0]).not.toBe(along[49]);
      }
    }
  });

  it('stops early on noise, and runs on without it', () => {
    const noise = sample(200, 2, () => 0, 1);
    expect(boosting().fit(noise.X, noise.y).rounds).toBeLessThan(30);
    const [train, test] = [1, 2].map((seed) => sample(50, 4, ([a]) => a * a, 0, seed));
    expect(rmse(test.y, boosting().fit(train.X, train.y).predict(test.X))).toBeLessThan(0.03);
  });

  it('refuses options that do not go together', () => {
    expect(() => boosting({ q: 0.9 })).toThrow(/quantile/);
    expect(() => boosting({ delta: 1 })).toThrow(/huber/);
    expect(() => boosting({ monotone: [1, 0] }).fit([1, 2], [1, 2])).toThrow(/monotone has 2 entries/);
  });
});

it('weightedQuantile agrees with sorting the repeated values', () => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: -5, max: 5 }), fc.integer({ min: 1, max: 4 })), { minLength: 1 });
  const property = fc.property(pairs, fc.constantFrom(0.125, 0.5, 0.75), (list, q) => {
    const sorted = list.flatMap(([value, weight]) => Array<number>(weight).fill(value)).sort((a, b) => a - b);
    const at = q * sorted.length;
    const [values, weights] = [0, 1].map((k) => Float64Array.from(list, (pair) => pair[k]));
    expectClose(
      weightedQuantile(indices(list.length), values, weights, q),
      (sorted[Math.ceil(at) - 1] + sorted[Math.floor(at)]) / 2,
      0,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each(['absolute', 'huber'] as const)('one wild y neither stops the %s loss early nor spreads', (loss) => {
  const target = ([a, b]: number[]) => 10 * a * b;
  const [{ X, y }, test] = [sample(300, 2, target, 0.3), sample(2000, 2, target, 0, 2)];
  for (const options of [{ loss }, { loss, rounds: 100 }]) {
    const error = (targets: number[]) => rmse(test.y, boosting(options).fit(X, targets).predict(test.X));
    const clean = error(y);
    for (const wild of [3, 10, 20])
      expect(error(y.map((value, i) => (i === wild ? 1e6 : value)))).toBeLessThan(1.5 * clean);
  }
});

it('boosting tells rare values apart in a long column', () => {
  const x = Array.from({ length: 100_000 }, (_, i) => (i % 500 ? 0 : 1 + ((i / 500) % 20)));
  const rare = Array.from({ length: 20 }, (_, i) => i + 1);
  const model = boosting({ rounds: 1, learningRate: 1 }).fit(
    x,
    x.map((value) => value % 2),
  );
  expectClose(
    model.predict(rare),
    rare.map((value) => value % 2),
    1e-9,
  );
});
