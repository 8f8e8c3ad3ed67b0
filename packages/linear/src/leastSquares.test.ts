import { bothWays, describeShared, expectClose, friedman, readShared } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { leastSquares, summary, trend } from './index';

const thetaOf = (model) => [model.intercept, ...model.coefficients];

describeShared("NIST's certified regressions", () => {
  for (const [name, set] of Object.entries<Record<string, never>>(JSON.parse(readShared('data/nist/certified.json')))) {
    bothWays(`${name} to 13 digits`, () => {
      const { degree, intercept, x, y } = set;
      const model = (degree > 1 ? trend({ degree }) : leastSquares({ intercept })).fit(x, y);
      const theta = thetaOf(model).slice(intercept ? 0 : 1);
      const certified = Array.from(set.coefficients, Number);
      expectClose(
        theta.map((value, j) => value / certified[j]),
        certified.map(() => 1),
        1e-13,
      );
      if (!set.residualSd) return;
      const errors = summary(model, x, y).standardErrors.map((value, j) => value / set.standardErrors[j]);
      expectClose(
        errors,
        certified.map(() => 1),
        1e-9,
        'standard errors',
      );
    });
    if (!(set.degree > 1)) continue;
    bothWays(`${name} to 13 digits with each row 101 times, which starts on the quick sums`, () => {
      const repeat = (list: never[]) => list.flatMap((item) => Array(101).fill(item));
      const theta = thetaOf(trend({ degree: set.degree }).fit(repeat(set.x), repeat(set.y)));
      expectClose(
        theta.map((value, j) => value / set.coefficients[j]),
        theta.map(() => 1),
        1e-13,
      );
    });
  }
});

bothWays('recovers an exact line through millisecond timestamps', () => {
  const times = Array.from({ length: 300 }, (_, i) => 1.7e12 + 7 * i * i);
  expectClose(
    thetaOf(
      leastSquares().fit(
        times,
        times.map((t) => t / 4 - 5),
      ),
    ),
    [-5, 0.25],
    1e-9,
  );
});

it('gives the same fit to columns 1e12 apart in scale', () => {
  const { X, y } = friedman(200, 3);
  const scales = [1e-6, 1, 1e6];
  const scaled = leastSquares().fit(
    X.map((row) => row.map((x, j) => x * scales[j])),
    y,
  );
  expectClose(
    scaled.coefficients.map((value, j) => value * scales[j]),
    leastSquares().fit(X, y).coefficients,
    1e-12,
  );
});

it('shares a coefficient among dependent columns by least norm', () => {
  // θ₀ + 2θ₁ = 5 is shortest at (1, 2).
  const X = [1, 2, 4, 7].map((x) => [x, 2 * x, 3]);
  const model = leastSquares().fit(
    X,
    X.map(([x]) => 5 * x + 1),
  );
  expectClose(thetaOf(model), [1, 1, 2, 0], 1e-12);
  expect(model.parameters).toBe(2);
});

bothWays('interpolates a wide table with the θ that lies in the span of its rows', () => {
  const { X } = friedman(9, 40);
  const theta = X[0].map((x, j) => 2 * x - X[5][j]);
  const y = X.map((row) => row.reduce((sum, x, j) => sum + x * theta[j], 0));
  expectClose(leastSquares({ intercept: false }).fit(X, y).coefficients, theta, 1e-11);
});

bothWays('interpolates a wide table whose rows repeat, or nearly do', () => {
  for (const gap of [0, 1e-3]) {
    const { X } = friedman(9, 40);
    X[3] = X[1].map((x, j) => x + gap * X[3][j]);
    const theta = X[0].map((x, j) => 2 * x - X[3][j]);
    const y = X.map((row) => row.reduce((sum, x, j) => sum + x * theta[j], 0));
    expectClose(leastSquares({ intercept: false }).fit(X, y).coefficients, theta, 1e-11);
  }
});

it('leaves residuals orthogonal to every column, whatever the shape', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 21 }), fc.nat(), (rows, cols, seed) => {
      const { X, y } = friedman(rows, cols, seed);
      const residuals = leastSquares()
        .fit(X, y)
        .predict(X)
        .map((fit, i) => y[i] - fit);
      const products = [...X[0], 1].map((_, j) => residuals.reduce((sum, r, i) => sum + r * (X[i][j] ?? 1), 0));
      expectClose(
        products,
        products.map(() => 0),
        1e-8,
      );
    }),
    { seed: 1 },
  );
});

it('refuses values whose squares leave the range of a double', () => {
  expect(() => leastSquares().fit([1e200, 2e200], [1, 2])).toThrow(/X column 0 is too large or too small/);
  expect(() => leastSquares().fit([1, 2], [1e-200, 2e-200])).toThrow(/y column 0 is too large or too small/);
});
