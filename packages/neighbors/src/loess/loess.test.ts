import { bothWays, expectClose, flat, friedman } from '@predictors/conformance';
import { createRandom } from '@predictors/core';
import { lstsq } from '@predictors/linalg';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { loess } from './loess';
import { loessModel } from './loessModel';

/** The definition, by a weighted least-squares fit to every row. */
function direct(X: number[][], y: number[], weights: number[], k: number, degree: number, x: number[]): number {
  const gaps = X.map((row) => row.map((value, j) => value - x[j]));
  const distances = gaps.map((gap) => Math.hypot(...gap));
  const radius = distances.toSorted((a, b) => a - b)[k - 1];
  const roots = distances.map((d, i) => Math.sqrt(weights[i] * Math.max(0, 1 - (d / radius) ** 3) ** 3));
  const design = gaps.map((gap, i) => {
    const u = gap.map((value) => value / radius);
    const products = u.flatMap((a, j) => u.slice(j).map((b) => a * b));
    return [[1], u, products]
      .slice(0, degree + 1)
      .flat()
      .map((term) => term * roots[i]);
  });
  return lstsq(
    design,
    y.map((value, i) => value * roots[i]),
  )[0];
}

bothWays('equals the definition, for any degree, in one column or several', () => {
  const settings = fc.record({
    cols: fc.constantFrom(1, 1, 2, 3),
    degree: fc.nat(2),
    span: fc.constantFrom(0.1, 0.29, 1),
    shape: fc.constantFrom(
      (u: number) => u,
      (u: number) => u ** 4,
      (u: number) => Math.round(u * 90) / 64,
    ),
    seed: fc.nat(),
  });
  const property = fc.property(settings, ({ cols, degree, span, shape, seed }) => {
    const table = friedman(700, cols, seed);
    const X = table.X.map((row) => row.map(shape));
    const weights = X.map((_, i) => 1 + (i % 4) ** 3);
    const queries = [X[0], ...friedman(4, cols, seed + 1).X];
    const model = loess({ span, degree }).fit(X, table.y, { weights });
    const expected = queries.map((x) => direct(X, table.y, weights, Math.round(span * 700), degree, x));
    expectClose(model.predict(queries), expected, 1e-9);
    expect(queries.map(model.predictOne)).toEqual(flat(model.predict(queries)));
    expectClose(
      model.weightsAt(queries[1]).reduce((sum, share, i) => sum + share * table.y[i], 0),
      expected[1],
      1e-9,
    );
  });
  fc.assert(property, { seed: 2, numRuns: 25 });
});

it('refits with the bisquare of r / (6·median|r|)', () => {
  const { X, y } = friedman(101, 1);
  y[7] += 40;
  const sizes = X.map((x, i) =>
    Math.abs(
      y[i] -
        direct(
          X,
          y,
          y.map(() => 1),
          40,
          1,
          x,
        ),
    ),
  );
  const limit = 6 * sizes.toSorted((a, b) => a - b)[50];
  const robustness = sizes.map((size) => Math.max(0, 1 - (size / limit) ** 2) ** 2);
  const model = loess({ span: 0.4, robustIterations: 1 }).fit(X, y);
  expectClose(model.robustness ?? [], robustness, 1e-10);
  expectClose(model.predictOne(0.3), direct(X, y, robustness, 40, 1, [0.3]), 1e-10);
});

it('recovers an exact line from an outlier, though the median residual is 0', () => {
  const x = Array.from({ length: 60 }, (_, i) => i);
  for (const slope of [0, 2]) {
    const line = x.map((value) => slope * value);
    expectClose(loess({ span: 0.2, robustIterations: 4 }).fit(x, line.with(30, 1000)).predict(x), line, 1e-6);
  }
});

it('chooses a span that outliers do not spoil', () => {
  const random = createRandom(4);
  const x = Array.from({ length: 400 }, (_, i) => i / 20);
  const y = x.map((value, i) => Math.sin(value) + 0.2 * (random() - 0.5) + (i % 25 === 9 ? 500 : 0));
  expectClose(loess({ robustIterations: 3 }).fit(x, y).predict(x), x.map(Math.sin), 0.2);
});

it('treats each of several targets as it would alone', () => {
  for (const cols of [1, 2]) {
    const { X, y } = friedman(60, cols);
    const other = y.map((value, i) => (i === 5 ? 1e3 : -value));
    const learner = loess({ span: 0.5, robustIterations: 2 });
    const both = learner.fit(
      X,
      y.map((value, i) => [value, other[i]]),
    );
    expect([...both.predictOne(X[5])]).toEqual([y, other].map((target) => learner.fit(X, target).predictOne(X[5])));
  }
});

it('falls to a lower degree where ties leave too few distinct x', () => {
  const x = Array.from({ length: 300 }, (_, i) => i % 3);
  const y = x.map((value, i) => value ** 2 + (i % 2) - 0.5);
  expectClose(loess({ span: 0.2, degree: 2 }).fit(x, y).predict([0, 0.4, 0.5, 2, 9]), [0, 0, 0.5, 4, 4], 1e-12);
  expectClose(loess({ span: 1, degree: 2 }).fit(x, y).predictOne(0.25), 0.25, 1e-12);
});

it('extrapolates a parabola, and stays finite however far the query', () => {
  const x = Array.from({ length: 200 }, (_, i) => i / 100);
  const model = loess({ span: 0.5, degree: 2 }).fit(
    x,
    x.map((value) => value ** 2),
  );
  expectClose(model.predictOne(1000) / 1e6, 1, 1e-9);
  expect(model.predict([1e9, 1e200, -1.7e308]).every(Number.isFinite)).toBe(true);
});

it('measures a column whose weighted spread is almost 0', () => {
  const model = loess({ span: 1, standardize: true }).fit([0, 5e-324, 0], [3, 3, 3], { weights: [1e-100, 1e-70, 1] });
  expect(model.predictOne(0)).toBe(3);
});

it('refuses bad settings and saved weights', () => {
  expect(() => loess({ span: 1.5 })).toThrow(/span/);
  expect(() => loess({ degree: 3 })).toThrow(/degree/);
  for (const robustness of [[1], [1, 2], [1, NaN]]) {
    expect(() => loessModel({ X: [1, 2], y: [1, 2], span: 1, robustness })).toThrow(/robustness/);
  }
});
