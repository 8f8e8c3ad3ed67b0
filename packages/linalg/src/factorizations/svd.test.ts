import { bothWays, expectClose } from '@predictors/conformance';
import type { Matrix } from '@predictors/core';
import { expect } from 'vitest';
import { svd } from '..';
import {
  awkward,
  diagonal,
  entry,
  expectDigits,
  expectOrthonormal,
  flipped,
  forAll,
  ofRank,
  random,
  SHAPES,
  scaled,
  sines,
  sizeOf,
  tabulate,
  times,
} from '../testing/matrices';

function check(A: Matrix): void {
  const { U, S, V } = svd(A);
  const size = Math.min(A.rows, A.cols);
  expect([U.rows, U.cols, S.length, V.rows, V.cols]).toEqual([A.rows, size, size, A.cols, size]);
  expectOrthonormal(U);
  expectOrthonormal(V);
  expectClose(times(U, diagonal(S), flipped(V)), A, 2e-13 * sizeOf(A));
  expect(S.every((value, i) => value >= (S[i + 1] ?? 0))).toBe(true);
}

bothWays('decomposes tall, wide, empty and singular matrices', () => {
  for (const [m, n] of SHAPES) for (const A of [random(m, n), ofRank(m, n, 2)]) check(A);
  check(ofRank(20, 15, 0));
  forAll(awkward, check);
});

bothWays('separates singular values that are equal or nearly so', () => {
  for (const n of [3, 6, 30]) {
    const [Q, noise] = [sines(n), random(n, n)];
    for (const gap of [0, 1e-15, 1e-9]) check(tabulate(n, n, (i, j) => entry(Q, i, j) + gap * entry(noise, i, j)));
  }
});

bothWays('turns through right angles, as zeros on a diagonal ask for', () => {
  for (const n of [9, 40, 70]) {
    check(tabulate(n, n, (i, j) => +(j === i + 1)));
    check(tabulate(n + 65, n, (i, j) => (j === i ? i % 3 : +(j === i + 1))));
    check(tabulate(n, n, (i, j) => (Math.abs(i - j) < 2 ? 10 ** (-20 * ((i + j) % 5)) : 0)));
  }
});

bothWays('keeps the digits of small singular values when columns are in mixed units', () => {
  for (const n of [3, 7, 20]) {
    const units = Array.from({ length: n }, (_, j) => 10 ** ((-30 * ((11 * j + 1) % n)) / n));
    const A = scaled(sines(n), (_, j) => units[j]);
    const expected = units.sort((a, b) => b - a);
    expectDigits(svd(A).S, expected, 1e-13);
  }
});
