import { bothWays, expectClose } from '@predictors/conformance';
import type { Matrix } from '@predictors/core';
import { expect, it } from 'vitest';
import { eigenSymmetric } from '..';
import {
  awkward,
  diagonal,
  entry,
  expectDigits,
  expectOrthonormal,
  flipped,
  forAll,
  random,
  SIDES,
  scaled,
  sizeOf,
  tabulate,
  times,
} from '../testing/matrices';

function check(source: Matrix): void {
  const n = Math.min(source.rows, source.cols);
  const A = tabulate(n, n, (i, j) => entry(source, Math.min(i, j), Math.max(i, j)));
  const { values, vectors } = eigenSymmetric(A);
  expectOrthonormal(vectors);
  expectClose(times(vectors, diagonal(values), flipped(vectors)), A, 2e-13 * sizeOf(A));
  expect(values.every((value, i) => value <= (values[i + 1] ?? Infinity))).toBe(true);
}

bothWays('decomposes indefinite, singular and empty matrices', () => {
  for (const n of SIDES) for (const A of [random(n, n), tabulate(n, n, () => 1)]) check(A);
  // Wilkinson's matrices, whose eigenvalues come in very close pairs.
  for (const n of [11, 21]) check(tabulate(n, n, (i, j) => (i === j ? Math.abs(i - n / 2 + 0.5) + 1 : +(j === i + 1))));
  forAll(awkward, check);
});

bothWays('finds the known spectrum of the second difference', () => {
  for (const n of [2, 5, 30]) {
    const { values } = eigenSymmetric(tabulate(n, n, (i, j) => (i === j ? 2 : -(Math.abs(i - j) === 1))));
    expectClose(
      values,
      tabulate(n, 1, (k) => 2 - 2 * Math.cos(((k + 1) * Math.PI) / (n + 1))),
      1e-14,
    );
  }
});

bothWays('keeps the digits of small eigenvalues of a covariance in mixed units', () => {
  // With units this far apart, the eigenvalues are the pivots of elimination from the largest unit down.
  const units = [1e-9, 1e9, 1];
  const A = scaled(
    tabulate(3, 3, (i, j) => (i === j ? 2 : 1)),
    (i, j) => units[i] * units[j],
  );
  expectDigits(eigenSymmetric(A).values, [4e-18 / 3, 1.5, 2e18], 1e-13);
});

it('refuses a matrix that is not symmetric, beyond rounding', () => {
  expect(() =>
    eigenSymmetric([
      [1, 2],
      [3, 4],
    ]),
  ).toThrow('row 0, column 1 is 2 and row 1, column 0 is 3');
  expect(() => eigenSymmetric([[1, 2]])).toThrow('A must be square, not 1 × 2');
  expectClose(
    eigenSymmetric([
      [1, 0.3],
      [0.1 + 0.2, 1],
    ]).values,
    [0.7, 1.3],
    1e-15,
  );
});
