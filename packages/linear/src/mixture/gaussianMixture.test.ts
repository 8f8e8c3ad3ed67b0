import { bothWays, describeShared, expectClose, friedman, readSharedCsv } from '@predictors/conformance';
import { createRandom, normal } from '@predictors/core';
import { expect, it } from 'vitest';
import { leastSquares } from '../leastSquares';
import { gaussianMixture } from './gaussianMixture';
import { gaussianMixtureModel } from './gaussianMixtureModel';

const components = [
  { weight: 0.3, mean: [0, 0], covariance: [[1], [2, 4.25]] },
  { weight: 0.7, mean: [6, 20], covariance: [[4], [-4, 13]] },
];

bothWays('is least squares with one component, whatever the units and dependent columns', () => {
  const { X: plain, y } = friedman(200, 3);
  const X = plain.map(([a, b, c]) => [1.7e12 + 1e9 * a, 1e-6 * b, +(c < 0.3), +(c >= 0.3), 7]);
  const weights = y.map((_, i) => 1 + (i % 2));
  const model = gaussianMixture({ components: 1 }).fit(X, y, { weights });
  const line = leastSquares().fit(X, y, { weights }).predict(X);
  expectClose(model.predict(X), line, 1e-9);
  const variance = y.reduce((sum, value, i) => sum + weights[i] * (value - line[i]) ** 2, 0) / 300;
  expectClose(
    model.predictVariance(X),
    y.map(() => variance),
    1e-9,
  );
});

it('predicts the mean and variance of the conditional mixture', () => {
  const model = gaussianMixtureModel({ components });
  // At x = 2 the lines are at 4 and 24, with variances 0.25 and 9, and both are two deviations from their means.
  const share = 0.3 / (0.3 + 0.7 / 2);
  const mean = share * 4 + (1 - share) * 24;
  expectClose(model.predictOne(2), mean, 1e-12);
  expectClose(model.predictVariance([2]), [share * (0.25 + 4 ** 2) + (1 - share) * (9 + 24 ** 2) - mean ** 2], 1e-11);
  expectClose(model.predictOne(1000), 20 - 994, 1e-9);
  expect(() => model.predictOne(1e200)).toThrow(/too far from every component/);
});

it('finds the number of components and their parameters, as the likelihood rises', () => {
  const random = createRandom(6);
  const rows = Array.from({ length: 3000 }, (_, i) => {
    const [a, b] = [normal(random), normal(random)];
    return i % 10 < 3 ? [a, 2 * a + 0.5 * b] : [6 + 2 * a, 20 - 2 * a + 3 * b];
  });
  const [x, y] = [0, 1].map((j) => rows.map((row) => row[j]));
  const found = gaussianMixture()
    .fit(x, y)
    .components.toSorted((a, b) => a.weight - b.weight);
  expect(found).toHaveLength(2);
  for (const [k, { weight, mean, covariance }] of components.entries()) {
    expectClose(found[k].weight, weight, 0.01);
    expectClose(found[k].mean, mean, 0.25);
    // Three standard errors of a sample variance.
    expectClose(found[k].covariance, covariance, 3 * Math.sqrt(2 / (3000 * weight)) * covariance[1][1]);
  }
  const losses = Array.from(gaussianMixture({ components: 4 }).steps(x, y), ({ loss }) => loss);
  expect(losses).toEqual(losses.toSorted((a, b) => b - a));
  expect(gaussianMixture({ components: 4, maxSteps: 2 }).fit(x, y).converged).toBe(false);
});

it('has no more components than distinct rows, and lets none collapse', () => {
  const model = gaussianMixture({ components: 9 }).fit([0, 0, 1, 1, 2, 2], [1, 1, 5, 5, 2, 2]);
  expect(model.components).toHaveLength(3);
  expectClose(model.predict([0, 1, 2]), [1, 5, 2], 0.01);
  expect(Math.min(...model.predictVariance([0, 1, 2]))).toBeGreaterThan(0.01);
});

it('refuses too many columns, and a covariance of the wrong shape', () => {
  expect(() => gaussianMixture().fit([Array(501).fill(0)], [1])).toThrow(/501 columns, and the limit is 500/);
  const square = {
    ...components[0],
    covariance: [
      [1, 2],
      [2, 5],
    ],
  };
  expect(() => gaussianMixtureModel({ components: [square] })).toThrow(/covariance\[0\] must be a list of 1/);
});

describeShared('mcycle', () => {
  it('is sure of the calm before the impact, and unsure of the rebound', () => {
    const table = readSharedCsv('mcycle.csv');
    const [x, y] = ['times', 'accel'].map((name) => table.map((row) => Number(row[name])));
    const [calm, rebound] = gaussianMixture().fit(x, y).predictVariance([8, 32]);
    expect(Math.sqrt(rebound / calm)).toBeGreaterThan(4);
  });
});
