import { bothWays, expectClose } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { dot, gram, multiply, norm, squaredDistances } from '..';
import { entry, flipped, forAll, random, SHAPES, scaled, tabulate, times } from '../testing/matrices';

const whole = (rows: number, cols: number, seed: number) => {
  const A = random(rows, cols, seed);
  return tabulate(rows, cols, (i, j) => Math.round(100 * entry(A, i, j)));
};

bothWays('multiplies whole numbers exactly, at any edge of a tile or a block', () => {
  const check = ([m, k, n]: number[]) => {
    const [A, B] = [whole(m, k, 1), whole(k, n, 2)];
    const C = multiply(A, B);
    expect([C.rows, C.cols]).toEqual([m, n]);
    expectClose(C, times(A, B), 0);
  };
  forAll(fc.tuple(fc.nat(22), fc.nat(22), fc.nat(22)), check);
  for (const sizes of [
    [405, 3, 5],
    [5, 3, 403],
    [6, 611, 9],
    [5, 200, 204],
    [1, 50, 50],
    [50, 50, 1],
    [401, 9, 1],
    [5, 701, 1],
    [3, 3075, 1],
  ])
    check(sizes);
});

bothWays('keeps the digits of each entry when rows and columns are in mixed units', () => {
  const [A, B] = [whole(20, 30, 1), whole(30, 20, 2)];
  const unit = (i: number) => 2 ** (40 * (i - 10));
  const C = multiply(
    scaled(A, unit),
    scaled(B, (_, j) => unit(j)),
  );
  expectClose(
    C,
    scaled(times(A, B), (i, j) => unit(i) * unit(j)),
    0,
  );
});

bothWays('gram is AᵀA, exactly symmetric', () => {
  for (const [m, n] of [...SHAPES, [2, 402]]) {
    const A = random(m, n);
    const G = gram(A);
    expectClose(G, times(flipped(A), A), 1e-12);
    expectClose(G, flipped(G), 0);
  }
});

bothWays('squaredDistances is exact for whole numbers far from 0', () => {
  for (const [m, n, d] of [
    [0, 3, 2],
    [3, 2, 0],
    [1, 1, 1],
    [7, 10, 3],
    [405, 6, 17],
    [9, 5, 203],
  ]) {
    const [A, B] = [whole(m, d, 1), whole(n, d, 2)].map((X) => ({ ...X, data: X.data.map((x) => x + 1.7e12) }));
    for (const other of [A, B]) {
      const expected = tabulate(m, other.rows, (i, j) => {
        let sum = 0;
        for (let k = 0; k < d; k++) sum += (entry(A, i, k) - entry(other, j, k)) ** 2;
        return sum;
      });
      expectClose(other === A ? squaredDistances(A) : squaredDistances(A, other), expected, 0);
    }
  }
});

it('takes a list as a column, and gives a list', () => {
  expect(
    multiply(
      [
        [1, 2],
        [3, 4],
      ],
      [1, 1],
    ),
  ).toEqual(Float64Array.of(3, 7));
});

it('finds dot products, and norms whose squares are out of range', () => {
  expect(dot([1, 2, 3, 4, 5], [[5, 4, 3, 2, 1]])).toBe(35);
  expect(norm([])).toBe(0);
  for (const unit of [1, 2 ** 600, 2 ** -600, 2 ** -1074]) expect(norm([3 * unit, -4 * unit])).toBe(5 * unit);
});

bothWays('sums long vectors exactly', () => {
  for (const n of [767, 768, 1536, 1537, 10_001]) {
    const counting = Float64Array.from({ length: n }, (_, i) => i + 1);
    expect(dot(counting, new Float64Array(n).fill(2))).toBe(n * (n + 1));
    expect(norm(counting)).toBe(Math.sqrt((n * (n + 1) * (2 * n + 1)) / 6));
    expect(() => norm(counting.with(n - 1, NaN))).toThrow(`row ${n - 1}, column 0 is NaN`);
  }
});

it('names shapes that do not fit, and results that overflow', () => {
  expect(() => multiply([[1, 2]], [[1, 2]])).toThrow('multiply: A is 1 × 2 and B is 1 × 2, but A needs as many');
  expect(() => dot(random(2, 3), random(3, 2))).toThrow('same shape');
  expect(() => squaredDistances([[1, 2]], [[1]])).toThrow('same length');
  expect(() => multiply([[1e200]], [1e200])).toThrow('too large for a double');
  expect(() => norm([1.7e308, 1.7e308])).toThrow('too large for a double');
});
