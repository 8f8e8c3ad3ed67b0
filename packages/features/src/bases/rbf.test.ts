import { bothWays, expectClose, flat, friedman } from '@predictors/conformance';
import { ridge } from '@predictors/linear';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { pipeline, rbf } from '../index';

function gaussians(X: number[][], centers: number[][], sigma: number): number[][] {
  return X.map((x) =>
    centers.map((c) => Math.exp(-(Math.hypot(...x.map((value, j) => value - c[j])) ** 2) / (2 * sigma ** 2))),
  );
}

bothWays('gives exp(−d²/(2σ²)) for any number of rows, columns and centres', () => {
  const size = (max: number) => fc.integer({ min: 1, max });
  const property = fc.property(size(12), size(6), size(35), (rows, cols, count) => {
    const [X, centers] = [friedman(rows, cols, 1).X, friedman(count, cols, 2).X];
    expectClose(rbf({ sigma: 0.4, centers }).fit(X).transform(X), gaussians(X, centers, 0.4), 1e-14);
  });
  fc.assert(property, { seed: 4, numRuns: 50 });
  const { X } = friedman(203, 2);
  expectClose(rbf({ sigma: 0.2 }).fit(X).transform(X), gaussians(X, X, 0.2), 1e-14);
});

bothWays('is 1 at a centre and 0 far away, and keeps the digits of timestamps', () => {
  const fitted = rbf({ sigma: 2 }).fit([1.7e12, 1.7e12 + 2]);
  expectClose(fitted.transformOne(1.7e12), [1, Math.exp(-0.5)], 1e-15);
  expect(flat(fitted.transform([0, -1e308]))).toEqual([0, 0, 0, 0]);
});

it('gives the same features in any units when it chooses σ', () => {
  const { X } = friedman(80, 3);
  const rescaled = X.map(([a, b, c]) => [a * 1e6 + 1e9, b * 1e-6, c, 5]);
  for (const centers of [undefined, 10]) {
    const [fitted, other] = [X, rescaled].map((rows) =>
      rbf({ centers }).fit(rows.map((row) => [...row, 5].slice(0, 4))),
    );
    expect(fitted.standardize).toBe(true);
    expectClose(other.transform(rescaled), fitted.transform(X.map((row) => [...row, 5])), 1e-9);
  }
});

it('finds the groups by k-means, in the data’s units, also from a sample of a long table', () => {
  const X = friedman(6000, 1).X.map(([x], i) => 100 * (i % 3) + x);
  expectClose(rbf({ centers: 3 }).fit(X).centers.data.sort(), [0.5, 100.5, 200.5], 0.05);
  expect(rbf({ centers: 50 }).fit([1, 2, 2, 1]).names).toHaveLength(2);
});

it.each([
  [1, undefined],
  [2, undefined],
  [2, 40],
  [5, undefined],
  [5, 100],
])('chooses a σ that learns %i columns from %s centres', (cols, centers) => {
  const [train, test] = [friedman(400, cols, 1, 0.5), friedman(300, cols, 2, 0)];
  const predicted = pipeline([rbf({ centers })], ridge())
    .fit(train.X, train.y)
    .predict(test.X);
  const error = Math.hypot(...test.y.map((y, i) => y - predicted[i])) / Math.sqrt(300);
  expect(error).toBeLessThan(cols < 5 ? 0.3 : 1.2);
});

it('refuses a centre on each of too many rows, and centres of another width', () => {
  expect(() => rbf().fit(new Float64Array(50_000))).toThrow(/18.6 GiB.*rbf\(\{ centers/);
  expect(() => rbf({ centers: [[1, 2]] }).fit([1, 2])).toThrow(/centers has 2 columns/);
});
