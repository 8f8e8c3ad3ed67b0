import { bothWays, expectClose } from '@predictors/conformance';
import { expect, it } from 'vitest';
import { inverse, matrix, solve } from '..';
import { entry, eye, ofRank, random, SIDES, scaled, tabulate, times } from '../testing/matrices';

bothWays('solves and inverts at every size', () => {
  for (const n of SIDES) {
    const A = random(n, n);
    for (const cols of [0, 1, 5]) {
      const X = random(n, cols, 2);
      expectClose(solve(A, times(A, X)), X, 1e-11);
    }
    expectClose(times(A, inverse(A)), eye(n), 1e-11);
  }
});

it('is exact where elimination is', () => {
  expect(
    solve(
      [
        [2, 1],
        [1, 3],
      ],
      [4, 7],
    ),
  ).toEqual(Float64Array.of(1, 2));
  expect(
    solve(
      [
        [0, 1],
        [1, 0],
      ],
      [4, 7],
    ),
  ).toEqual(Float64Array.of(7, 4));
});

bothWays('inverts the Hilbert matrix as well as its condition allows', () => {
  const choose = (n: number, k: number): number => (k ? (choose(n - 1, k - 1) * n) / k : 1);
  const n = 6;
  const exact = tabulate(
    n,
    n,
    (i, j) =>
      (-1) ** (i + j) * (i + j + 1) * choose(n + i, n - j - 1) * choose(n + j, n - i - 1) * choose(i + j, i) ** 2,
  );
  expectClose(inverse(tabulate(n, n, (i, j) => 1 / (i + j + 1))), exact, 1e-9 * 4.41e6);
});

bothWays('takes rows and columns in any units', () => {
  const sparse = matrix([
    [1, 2, 1],
    [2, 1, 1],
    [1e-8, 1, 0],
  ]);
  for (const A of [sparse, random(4, 4), random(60, 60)]) {
    const x = random(A.rows, 1, 2);
    const b = times(A, x);
    for (const [rowStep, colStep] of [
      [1e12, 1],
      [1e100, 1],
      [1, 1e6],
      [1, 1e12],
      [1, 1e100],
      [1e30, 1e-20],
    ]) {
      const rowUnit = (i: number) => rowStep ** ((i % 3) - 1);
      const colUnit = (j: number) => (j % 3 === 2 ? colStep : 1);
      const found = solve(
        scaled(A, (i, j) => rowUnit(i) * colUnit(j)),
        scaled(b, rowUnit),
      );
      expectClose(scaled(found, colUnit), x, 1e-11, `${A.rows} rows, units ${rowStep} and ${colStep}`);
    }
  }
});

bothWays('refuses singular matrices, even where rounding hides the zero', () => {
  for (const n of [1, 2, 3, 5, 11, 12, 30]) {
    for (let seed = 0; seed < 5; seed++) {
      expect(() => inverse(ofRank(n, n, n - 1, seed))).toThrow('inverse: A is singular');
    }
    const A = random(n, n);
    const repeated = tabulate(n, n, (i, j) => (n > 1 ? entry(A, i || 1, j) : 0));
    expect(() => solve(repeated, random(n, 1))).toThrow(/singular.*lstsq\(\)/);
  }
  expect(() => inverse(tabulate(3, 3, (i, j) => 3 * i + j + 1))).toThrow('singular');
  // Every pivot is 1, and the condition number is about 2⁶⁰.
  expect(() => inverse(tabulate(60, 60, (i, j) => (i === j ? 1 : -(i < j))))).toThrow('singular');
});

it('names shapes that do not fit', () => {
  expect(() => solve([[1, 2]], [1])).toThrow('A must be square, not 1 × 2; lstsq()');
  expect(() => solve([[1]], [1, 2])).toThrow('same number of rows');
  expect(() => solve([[1e-200]], [1e200])).toThrow('too large for a double');
});
