import { bothWays, expectClose } from '@predictors/conformance';
import type { Matrix } from '@predictors/core';
import { expect } from 'vitest';
import { qr } from '..';
import { awkward, expectOrthonormal, forAll, ofRank, random, SHAPES, scaled, sizeOf, times } from '../testing/matrices';

function check(A: Matrix): void {
  const { Q, R } = qr(A);
  const size = Math.min(A.rows, A.cols);
  expect([Q.rows, Q.cols, R.rows, R.cols]).toEqual([A.rows, size, size, A.cols]);
  expectOrthonormal(Q);
  expectClose(times(Q, R), A, 1e-13 * sizeOf(A));
  expect(sizeOf(scaled(R, (i, j) => +(i > j)))).toBe(0);
  expect(scaled(R, (i, j) => +(i === j)).data.every((x) => x >= 0)).toBe(true);
}

bothWays('factors tall, wide, empty and singular matrices', () => {
  for (const [m, n] of SHAPES) for (const A of [random(m, n), ofRank(m, n, 2)]) check(A);
  for (const A of [ofRank(70, 40, 0), random(101, 70)]) check(A);
  forAll(awkward, check);
});

bothWays('gives the same Q whatever the units of the columns', () => {
  for (const [m, n, step] of [
    [4, 3, 1e12],
    [4, 3, 1e140],
    [90, 40, 1e7],
  ]) {
    const A = random(m, n);
    const { Q, R } = qr(scaled(A, (_, j) => step ** (j - n / 2)));
    expectClose(Q, qr(A).Q, 1e-13);
    expectClose(
      scaled(R, (_, j) => step ** (n / 2 - j)),
      qr(A).R,
      1e-13,
    );
  }
});
