import { expectClose, friedman } from '@predictors/conformance';
import { expect, it } from 'vitest';
import { knn } from './knn';
import { knnModel } from './knnModel';

it('averages the k nearest, uniformly unless asked otherwise', () => {
  const [x, y] = [
    [0, 1, 4],
    [10, 20, 50],
  ];
  expect(knn({ k: 1 }).fit(x, y).predictOne(2)).toBe(20);
  expect(knn({ k: 2 }).fit(x, y).predictOne(0.25)).toBe(15);
  expect(knn({ k: 2, weighting: 'distance' }).fit(x, y).predictOne(0.25)).toBeCloseTo(12.5, 12);
  expect(
    knn({ k: 2 })
      .fit(x, y, { weights: [3, 1, 1] })
      .predictOne(0.25),
  ).toBeCloseTo(12.5, 12);
});

it('gives rows at distance 0 all the weight', () => {
  expect(knn({ k: 3, weighting: 'distance' }).fit([1, 1, 2], [10, 20, 90]).predictOne(1)).toBe(15);
});

it('chooses the k and weighting that leaving out each row and refitting would', () => {
  const { X, y } = friedman(40, 2, 3, 3);
  const errors = (['uniform', 'distance'] as const).flatMap((weighting) =>
    Array.from({ length: 26 }, (_, i) => {
      const learner = knn({ k: i + 1, weighting });
      const residuals = X.map((x, row) => y[row] - learner.fit(X.toSpliced(row, 1), y.toSpliced(row, 1)).predictOne(x));
      return { k: i + 1, weighting, error: Math.hypot(...residuals) };
    }),
  );
  const best = (list: typeof errors) => list.reduce((a, b) => (b.error < a.error ? b : a));
  const { k, weighting } = best(errors);
  expect(knn({ standardize: false }).fit(X, y)).toMatchObject({ k, weighting });
  expect(knn({ standardize: false, weighting: 'distance' }).fit(X, y).k).toBe(best(errors.slice(26)).k);
});

it('does not depend on the columns’ units when it chooses for itself', () => {
  const { X, y } = friedman(200, 3);
  const stretched = X.map(([a, b, c]) => [a * 1e6, b + 1e3, c * 1e-6]);
  expectClose(knn().fit(stretched, y).predict(stretched.slice(0, 9)), knn().fit(X, y).predict(X.slice(0, 9)), 1e-9);
});

it('names neighbours and weights by the user’s rows, even past rows of weight 0 and after loading', () => {
  const fitted = knn({ k: 2 }).fit([5, NaN, 1, 2], [50, NaN, 10, 20], { weights: [1, 0, 1, 3] });
  for (const model of [fitted, knnModel(JSON.parse(JSON.stringify(fitted)))]) {
    expect(model.neighbors(2.5)).toEqual({ rows: Int32Array.of(3, 2), distances: Float64Array.of(0.5, 1.5) });
    expectClose(model.weightsAt(2.5), [0, 0, 0.25, 0.75], 1e-15);
  }
});

it('refuses more neighbours than rows', () => {
  expect(() => knn({ k: 3 }).fit([1, 2], [1, 2])).toThrow('knn: k is 3, but X has 2 rows');
});
