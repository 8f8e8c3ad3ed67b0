import { bothWays, expectClose, friedman } from '@predictors/conformance';
import { describe, expect, it } from 'vitest';
import { leastSquares, ridge } from '../index';

/** The largest entry of Xᵀ W r − λθ, which is 0 at the optimum. */
function imbalance(model, X, y, weights, penalties) {
  const residuals = model.predict(X).map((fit, i) => weights[i] * (y[i] - fit));
  const gradient = [...penalties, 0].map(
    (penalty, j) =>
      residuals.reduce((sum, r, i) => sum + r * (X[i][j] ?? 1), 0) - penalty * (model.coefficients[j] ?? 0),
  );
  return Math.max(...gradient.map(Math.abs));
}

describe.each([
  [60, 7],
  [12, 14],
  [11, 45],
])('on %i × %i', (rows, cols) => {
  const { X, y } = friedman(rows, cols, 3, 2);
  const weights = y.map((_, i) => 1 + (i % 3));
  const total = weights.reduce((sum, w) => sum + w);
  const mean = (value) => X.reduce((sum, row, i) => sum + weights[i] * value(row), 0) / total;
  const variances = X[0].map((_, j) => mean((row) => row[j] ** 2) - mean((row) => row[j]) ** 2);
  const unpenalized = [3];

  bothWays('reaches the optimum for a given λ', () => {
    const model = ridge({ lambda: 0.7, unpenalized }).fit(X, y, { weights });
    expect(
      imbalance(
        model,
        X,
        y,
        weights,
        X[0].map((_, j) => (j === 3 ? 0 : 0.7)),
      ),
    ).toBeLessThan(1e-10);
  });

  bothWays('reaches the optimum for the λ that it shows, on standardised columns', () => {
    const model = ridge({ unpenalized }).fit(X, y, { weights });
    expect(
      imbalance(
        model,
        X,
        y,
        weights,
        variances.map((variance, j) => (j === 3 ? 0 : model.lambda * variance)),
      ),
    ).toBeLessThan(1e-7);
    expectClose(
      model.parameters,
      ridge({ lambda: model.lambda, standardize: true, unpenalized }).fit(X, y, { weights }).parameters,
      1e-6,
    );
  });

  it('chooses the λ that refitting without each row finds best', () => {
    const error = (lambda) =>
      y.reduce((sum, target, out) => {
        const model = ridge({ lambda, unpenalized }).fit(X, y, { weights: weights.with(out, 0) });
        return sum + weights[out] * (target - model.predictOne(X[out])) ** 2;
      }, 0);
    const { lambda } = ridge({ standardize: false, unpenalized }).fit(X, y, { weights });
    const best = Math.min(...Array.from({ length: 40 }, (_, k) => error(10 ** (k / 4 - 5))));
    expect(error(lambda)).toBeLessThan(1.005 * best);
  });
});

it('gives the same predictions in any units when it chooses λ', () => {
  const { X, y } = friedman(80, 4);
  const moved = X.map(([a, b, c, d]) => [a * 1e-7, b * 1e9, 1e6 + c, d]);
  expectClose(ridge().fit(moved, y).predict(moved), ridge().fit(X, y).predict(X), 1e-7);
});

it('fits noiseless data all but exactly, with dependent columns too', () => {
  const X = friedman(30, 2).X.map(([a, b], i) => [a, b, i % 2, 1 - (i % 2)]);
  const y = X.map(([a, b, odd]) => 3 * a - b + 2 * odd);
  expectClose(ridge().fit(X, y).predict(X), y, 1e-8);
});

it('stays accurate where a tiny λ leaves the normal equations singular', () => {
  const X = Array.from({ length: 40 }, (_, i) => [1, 2, 3, 4, 5, 6, 7].map((power) => (2 + i / 40) ** power));
  const y = X.map(([x]) => Math.sin(9 * x));
  expectClose(ridge({ lambda: 1e-30 }).fit(X, y).predict(X), leastSquares().fit(X, y).predict(X), 1e-5);
});

it('chooses a λ for each target', () => {
  const { X, y } = friedman(50, 6);
  const noise = friedman(50, 1, 9).y;
  const { lambda } = ridge().fit(
    X,
    y.map((value, i) => [value, noise[i]]),
  );
  expect(lambda[0]).toBeCloseTo(ridge().fit(X, y).lambda, 8);
  expect(lambda[1]).toBeGreaterThan(10 * lambda[0]);
});

it('names an unpenalized column that is not there', () => {
  expect(() => ridge({ unpenalized: [2] }).fit([[1, 2]], [1])).toThrow(/unpenalized has column 2, but X has only 2/);
});
