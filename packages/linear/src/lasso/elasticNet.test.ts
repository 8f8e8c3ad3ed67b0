import { expectClose, friedman } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { elasticNet, lasso } from '../index';

/** The optimality conditions: each slope equals its penalty's, or is within ±l1 where the coefficient is 0. */
function expectOptimal(model, X, y, l1, l2, tolerance = 1e-9) {
  const residuals = model.predict(X).map((fit, i) => (y[i] - fit) / y.length);
  const excess = [...model.coefficients].map((theta, j) => {
    const slope = residuals.reduce((sum, r, i) => sum + r * X[i][j], 0) - l2 * theta;
    return theta ? slope - l1 * Math.sign(theta) : Math.max(0, Math.abs(slope) - l1);
  });
  expectClose([...excess, residuals.reduce((sum, r) => sum + r)], Array(excess.length + 1).fill(0), tolerance);
}

it('reaches the optimum on tall and wide tables', () => {
  const size = fc.integer({ min: 1, max: 50 });
  fc.assert(
    fc.property(
      size,
      size,
      fc.constantFrom(1e-4, 0.01, 0.3),
      fc.constantFrom(0.2, 1),
      fc.nat(),
      (rows, cols, lambda, l1Ratio, seed) => {
        const { X, y } = friedman(rows, cols, seed);
        expectOptimal(elasticNet({ lambda, l1Ratio }).fit(X, y), X, y, lambda * l1Ratio, lambda * (1 - l1Ratio));
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

it('reaches it on powers of x, narrow bumps and dependent columns', () => {
  const { X: xs, y } = friedman(120, 1, 2, 0.1);
  const tables = [
    xs.map(([x]) => Array.from({ length: 12 }, (_, k) => x ** (k + 1))),
    xs.map(([x]) => xs.map(([centre]) => Math.exp(-20 * (x - centre) ** 2))),
    xs.map(([x], i) => [x, x, 2 * x, +(i % 3 === 0), +(i % 3 === 1), +(i % 3 === 2)]),
  ];
  for (const X of tables) {
    for (const lambda of [1e-7, 1e-3]) expectOptimal(lasso({ lambda }).fit(X, y), X, y, lambda, 0);
    expectClose(lasso().fit(X, y).predict(X), y, X[0].length > 6 ? 0.4 : 3);
  }
});

it.each([
  [300, 30],
  [60, 200],
])('finds three true columns in %i × %i, with exact zeros', (rows, cols) => {
  const { X } = friedman(rows, cols, 4);
  const y = X.map((row, i) => 9 * row[0] - 7 * row[5] + 8 * row[9] + 0.3 * Math.sin(i * i));
  const model = lasso().fit(X, y);
  expectClose(
    [0, 5, 9].map((j) => model.coefficients[j]),
    [9, -7, 8],
    0.6,
  );
  expect(model.coefficients.filter((theta) => theta === 0).length).toBeGreaterThan(cols / 2);
  expectClose(model.coefficients, lasso({ lambda: model.lambda, standardize: true }).fit(X, y).coefficients, 1e-9);
});

it.each([1e-6, 1, 1e6])('fits well with no options when y is scaled by %d', (scale) => {
  const { X } = friedman(100, 4);
  const y = X.map(([a, b]) => scale * (5 * a - b));
  for (const learner of [lasso(), elasticNet()]) expectClose(learner.fit(X, y).predict(X), y, 1e-4 * scale);
});

it('names a bad value by its row in the whole table', () => {
  const { X, y } = friedman(40, 3);
  X[31][2] = NaN;
  expect(() => lasso().fit(X, y)).toThrow(/lasso: X row 31, column 2 is NaN/);
});

it('chooses a λ low enough to feel the light rows beside two very heavy ones', () => {
  const X = Array.from({ length: 60 }, (_, i) => [Math.sin(i), Math.sin(i * i), Math.cos(3 * i)]);
  const y = X.map(([a, b], i) => a + 2 * b + 0.01 * Math.sin(i ** 3));
  const weights = X.map((_, i) => (i < 2 ? 1e12 : 1));
  expectClose(lasso().fit(X, y, { weights }).coefficients, [1, 2, 0], 0.05);
});
