import { bothWays, expectClose } from '@predictors/conformance';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boosting, forest, type Learner, tree } from './index';
import { bestStumpError, mixed, rmse, sample, sum } from './testing/samples';

const oneRound = { rounds: 1, learningRate: 1 };

describe.each<[string, (maxDepth: number, minLeafSize: number) => Learner]>([
  ['tree', (maxDepth, minLeafSize) => tree({ maxDepth, minLeafSize })],
  ['forest', (maxDepth, minLeafSize) => forest({ trees: 1, bootstrap: false, maxDepth, minLeafSize })],
  ['boosting', (depth, minLeafSize) => boosting({ ...oneRound, maxLeaves: 2 ** depth, minLeafSize })],
])('%s', (_, make) => {
  bothWays('finds the best split among ties, gaps, categories and weights', () => {
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 30 }),
      fc.integer({ min: 1, max: 6 }),
      fc.boolean(),
      (seed, n, fewest, weighted) => {
        const { X, y } = mixed(n, seed);
        const weights = y.map((_, i) => (weighted ? 1 + (i % 4) : 1));
        const predicted = make(1, fewest)
          .fit(X, y, weighted ? { weights } : {})
          .predict(X);
        expectClose(
          sum(y.map((value, i) => weights[i] * (value - predicted[i]) ** 2)),
          bestStumpError(X, y, weights, fewest),
          1e-9,
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it('learns either side for missing values, and missingness alone', () => {
    const X = [1, 2, 3, 4, NaN, NaN];
    for (const y of [
      [0, 0, 5, 5, 0, 0],
      [0, 0, 5, 5, 5, 5],
      [0, 0, 0, 0, 5, 5],
    ])
      expectClose(make(1, 1).fit(X, y).predict(X), y, 1e-8);
  });

  it('parts timestamps a millisecond apart, beside a constant column, with targets near 1e9', () => {
    const X = Array.from({ length: 40 }, (_, i) => [7, 1.7e12 + i]);
    const y = X.map((_, i) => 1e9 + (i < 13 ? 0 : 0.001));
    expectClose(make(1, 1).fit(X, y).predict(X), y, 1e-6);
  });

  it.each([1e-200, 1e200])('fits columns and targets of size %d', (size) => {
    const { X, y } = sample(60, 2, ([a, b]) => +(a > 0.5) + 2 * +(b > 0.5));
    const scaled = X.map((row) => row.map((x) => x * size));
    const predicted = make(3, 1)
      .fit(
        scaled,
        y.map((value) => value * size),
      )
      .predict(scaled);
    expect(
      rmse(
        y,
        predicted.map((value) => value / size),
      ),
    ).toBeLessThan(1e-8);
  });

  it('refuses targets whose differences would overflow', () => {
    expect(() => make(1, 1).fit([1, 2], [-1e308, 1e308])).toThrow(/y row 0 is -1e\+308/);
  });

  it('predicts many rows with the bits of one at a time', () => {
    const { X, y } = mixed(300, 1);
    const model = make(5, 1).fit(X, y);
    const query = mixed(4000, 2).X;
    expect([...model.predict(query)]).toEqual(query.map(model.predictOne));
  });
});
