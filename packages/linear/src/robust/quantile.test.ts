import { bothWays, expectClose, friedman } from '@predictors/conformance';
import { createRandom } from '@predictors/core';
import { solve } from '@predictors/linalg';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { leastAbsolute, quantile } from './quantile';

const pinball = (q: number, y: number[], fitted: ArrayLike<number>, weights?: number[]) =>
  y.reduce(
    (sum, value, i) => sum + (weights?.[i] ?? 1) * Math.max(q * (value - fitted[i]), (q - 1) * (value - fitted[i])),
    0,
  );

it('does as well as every line through two rows, however they tie', () => {
  const small = fc.integer({ min: 0, max: 4 });
  const rows = fc.array(fc.tuple(small, small, fc.integer({ min: 1, max: 3 })), { minLength: 1, maxLength: 40 });
  const property = fc.property(rows, fc.constantFrom(0.01, 0.25, 0.5, 0.9), (table, q) => {
    const [x, y, weights] = [0, 1, 2].map((j) => table.map((row) => row[j]));
    const lines = table.flatMap(([a, b]) =>
      table.map(([c, d]) => x.map((at) => b + (a === c ? 0 : ((d - b) * (at - a)) / (c - a)))),
    );
    const least = Math.min(...lines.map((line) => pinball(q, y, line, weights)));
    expectClose(pinball(q, y, quantile({ q }).fit(x, y, { weights }).predict(x), weights), least, 1e-10);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

bothWays('meets the conditions of the optimum on many rows with heavy tails', () => {
  const { X: uniform, y } = friedman(6000, 4);
  const X = uniform.map((row) => [...row, 1 / row[0]]);
  for (const q of [0.02, 0.5, 0.8]) {
    const fitted = quantile({ q }).fit(X, y).predict(X);
    const rows = X.map((row, i) => ({ z: [1, ...row], r: y[i] - fitted[i] }));
    const exact = rows.filter(({ r }) => Math.abs(r) < 1e-9);
    expect(exact).toHaveLength(6);
    // The exact rows must be able to balance the others' pulls, each with a pull in [q − 1, q].
    const others = rows.filter((row) => !exact.includes(row));
    const pull = exact.map((_, j) => others.reduce((sum, { z, r }) => sum - z[j] * (q - +(r < 0)), 0));
    expectClose(
      solve(
        exact.map((_, j) => exact.map(({ z }) => z[j])),
        pull,
      ),
      Array(6).fill(q - 0.5),
      0.5,
    );
  }
});

it.each([1e3, 1e6, 1e9])('gives each tied level its own quantile, when a rare one lies %d away', (far) => {
  const levels = Array.from({ length: 5003 }, (_, i) => (i < 3 ? 2 : i % 2));
  const oneHot = (level: number) => [0, 1, 2].map((k) => +(k === level));
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const y = levels.map((level, i) => (level === 2 ? far * (i + 1) : 10 * level + Math.floor(3 * random())));
    const model = leastAbsolute().fit(levels.map(oneHot), y);
    expectClose(model.predict([0, 1, 2].map(oneHot)), [1, 11, 2 * far], 1e-14 * far);
  }
});

it('is not moved by how far an outlier lies, until it cannot be squared', () => {
  const fit = (outlier: number) => leastAbsolute().fit([1, 2, 3, 4, 5], [2, 4, outlier, 8, 10]);
  for (const outlier of [600, -1e15, 1e100]) expectClose(fit(outlier).coefficients, [2], 1e-12);
  expect(() => fit(1e300)).toThrow(/^leastAbsolute: 1e\+300 .* too far/);
});

it('interpolates a table with more columns than rows', () => {
  const { X, y } = friedman(8, 30);
  expectClose(leastAbsolute().fit(X, y).predict(X), y, 1e-10);
});

it('refuses a q outside (0, 1)', () => {
  for (const q of [0, 1, 90]) expect(() => quantile({ q })).toThrow(/^quantile: q must be above 0 and below 1/);
});
