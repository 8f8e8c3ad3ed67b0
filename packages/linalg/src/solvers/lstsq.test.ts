import { bothWays, expectClose } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { lstsq, rank } from '..';
import {
  entry,
  expectDigits,
  eye,
  flipped,
  forAll,
  ofRank,
  random,
  SHAPES,
  scaled,
  sizeOf,
  tabulate,
  times,
} from '../testing/matrices';

/** Penrose's four conditions hold for the pseudoinverse and for nothing else. */
function checkPseudoinverse(m: number, n: number, most: number, seed = 1): void {
  const expected = Math.min(m, n, most);
  const A = expected < Math.min(m, n) ? ofRank(m, n, expected, seed) : random(m, n, seed);
  expect(rank(A)).toBe(expected);
  const P = lstsq(A, eye(m));
  const [AP, PA] = [times(A, P), times(P, A)];
  const tolerance = 1e-12 * (1 + sizeOf(P));
  expectClose(times(A, PA), A, tolerance);
  expectClose(times(PA, P), P, tolerance * sizeOf(P));
  for (const projection of [AP, PA]) expectClose(projection, flipped(projection), tolerance);
  const b = random(m, 1, seed + 2);
  expectClose(lstsq(A, b), times(P, b), tolerance * sizeOf(P));
}

bothWays('gives the shortest least-squares solution at any shape and rank', () => {
  for (const [m, n] of SHAPES.filter(([m]) => m < 200)) {
    for (const most of [5, Infinity]) checkPseudoinverse(m, n, most);
  }
  forAll(fc.tuple(fc.nat(12), fc.nat(12), fc.nat(12), fc.nat()), (sizes) => checkPseudoinverse(...sizes));
});

bothWays('does not take a column in small units for a dependent one', () => {
  const [A, x] = [random(300, 5), random(5, 1, 2)];
  for (const step of [1e12, 1e100]) {
    const unit = (j: number) => step ** (j - 2);
    expectClose(
      scaled(
        lstsq(
          scaled(A, (_, j) => unit(j)),
          times(A, x),
        ),
        unit,
      ),
      x,
      1e-13,
    );
  }
});

bothWays('fits a line to millisecond timestamps', () => {
  const A = tabulate(100, 2, (i, j) => (j ? 1.7e12 + 60_000 * i : 1));
  const y = tabulate(100, 1, (i) => 5 + i);
  expectDigits(lstsq(A, y).data, [5 - 1.7e12 / 60_000, 1 / 60_000], 1e-9);
});

bothWays('shares a coefficient between dependent columns by their sizes, in mixed units', () => {
  const base = random(20, 2);
  const units = [1e9, 2e9, 1e-9];
  const A = tabulate(20, 3, (i, j) => units[j] * entry(base, i, j >> 1));
  const y = tabulate(20, 1, (i) => 5 * entry(base, i, 0) + entry(base, i, 1));
  expectDigits(lstsq(A, y).data, [1e-9, 2e-9, 1e9], 1e-12);
});

bothWays('finds rank 1 in many constant columns, whose rounding errors add up', () => {
  expect(rank(tabulate(300, 40, (_, j) => 0.1 * (j + 1)))).toBe(1);
});

it('sees that dummy columns add up to the constant over a million rows', () => {
  const rows = 1_000_000;
  const A = tabulate(rows, 4, (i, j) => +(!j || i % 3 === j - 1));
  expectClose(lstsq(A, new Float64Array(rows).fill(4)), [3, 1, 1, 1], 1e-13);
  expect(rank(tabulate(100_000, 2, (_, j) => (j ? 0.3 : 0.1)))).toBe(1);
});

it('counts columns as dependent within a given tolerance', () => {
  const A = [
    [1, 1],
    [1, 1 + 1e-8],
  ];
  expect([rank(A), rank(A, { tolerance: 1e-6 })]).toEqual([2, 1]);
  expectClose(lstsq(A, [2, 2], { tolerance: 1e-6 }), [1, 1], 1e-7);
  expect(() => rank(A, { tolerance: 2 })).toThrow('tolerance must be above 0 and below 1');
  expect(() => lstsq(A, [2, 2], { rcond: 1 } as never)).toThrow('unknown option "rcond"');
  expect(() => lstsq(A, [1])).toThrow('same number of rows');
});
