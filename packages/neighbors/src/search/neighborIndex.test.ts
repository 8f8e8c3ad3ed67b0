import { bothWays } from '@predictors/conformance';
import { createRandom } from '@predictors/core';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { neighborIndex } from './neighborIndex';

/** Every row by distance, and then by number. */
function rank(X: number[][], x: number[]) {
  return X.map((point, row) => ({ row, square: point.reduce((sum, value, j) => sum + (value - x[j]) ** 2, 0) })).sort(
    (a, b) => a.square - b.square || a.row - b.row,
  );
}

const STYLES: Record<string, (u: number) => number> = {
  uniform: (u) => u,
  tied: (u) => Math.floor(u * 3),
  sparse: (u) => +(u > 0.97),
  distant: (u) => 1.7e12 + u / 64,
  adjacent: (u) => 1 + Math.floor(u * 5) * Number.EPSILON,
  skewed: (u) => Math.exp(40 * u),
  outliers: (u) => (u > 0.99 ? 1e30 * u : u),
};

const tables = fc
  .record({
    rows: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 300, max: 1500 })),
    cols: fc.constantFrom(1, 2, 3, 7, 20),
    style: fc.constantFrom(...Object.keys(STYLES)),
    seed: fc.nat(),
  })
  .map(({ rows, cols, style, seed }) => {
    const random = createRandom(seed);
    const draw = (length: number) =>
      Array.from({ length }, () => Array.from({ length: cols }, () => STYLES[style](random())));
    return { X: draw(rows), queries: draw(24) };
  });

bothWays('finds what a full sort finds, with ties in row order, alone or in a batch', () => {
  const property = fc.property(tables, fc.constantFrom(1, 3, 10, 100), ({ X, queries }, wanted) => {
    const k = Math.min(wanted, X.length);
    const index = neighborIndex(X);
    const expected = queries.flatMap((x) => rank(X, x).slice(0, k));
    const { rows, distances } = index.nearestEach(queries, k);
    expect([...rows]).toEqual(expected.map(({ row }) => row));
    expect([...distances]).toEqual(expected.map(({ square }) => Math.sqrt(square)));
    expect(queries.flatMap((x) => [...index.nearest(x, k).rows])).toEqual([...rows]);
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});

bothWays('finds every row within a radius, those on its edge included', () => {
  const property = fc.property(tables, ({ X, queries: [x] }) => {
    const ranked = rank(X, x);
    const radius = Math.sqrt(ranked[X.length >> 2].square);
    const inside = ranked.filter(({ square }) => Math.sqrt(square) <= radius);
    expect([...neighborIndex(X).within(x, radius).rows]).toEqual(inside.map(({ row }) => row));
  });
  fc.assert(property, { seed: 6, numRuns: 50 });
});

it('gives no rows for an empty ball, and equal rows for radius 0', () => {
  const index = neighborIndex([5, 1, 5, 9]);
  expect([...index.within(3, 1).rows]).toEqual([]);
  expect([...index.within(5, 0).rows]).toEqual([0, 2]);
});

it.each([1e-180, 1e250])('measures in units of %s, whose squares a double cannot hold', (unit) => {
  const { rows, distances } = neighborIndex([0, 3 * unit, 8 * unit]).nearest(7 * unit, 2);
  expect([...rows]).toEqual([2, 1]);
  expect(distances[1] / unit).toBeCloseTo(4, 12);
});

it('measures in standard deviations on request, where a constant column does not count', () => {
  const X = [
    [0, 0, 7],
    [2, 2000, 7],
  ];
  const { distances } = neighborIndex(X, { standardize: true }).nearest([0, 1000, -50], 2);
  expect([...distances]).toEqual([1, Math.sqrt(5)]);
});

it('keeps its own copy of the rows', () => {
  const X = Float64Array.of(1, 2, 3);
  const index = neighborIndex(X);
  X.fill(0);
  expect(index.nearest(3).rows[0]).toBe(2);
});

it('refuses bad input', () => {
  const index = neighborIndex([[1, 2]]);
  expect(() => neighborIndex([])).toThrow('neighborIndex: X has no rows');
  expect(() => neighborIndex([[], []])).toThrow('X has no columns');
  expect(() => neighborIndex([1, NaN])).toThrow(/row 1/);
  expect(() => neighborIndex([1e308, -1e308])).toThrow(/larger units/);
  expect(() => index.nearest([1, 2], 2)).toThrow('k must be a whole number from 1 to 1');
  expect(() => index.nearest([1])).toThrow(/must have 2/);
  expect(() => index.nearest([1, Infinity])).toThrow(/Infinity/);
  expect(() => index.within([1, 2], -1)).toThrow(/radius/);
});
