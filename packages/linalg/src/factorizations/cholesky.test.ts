import { bothWays, expectClose } from '@predictors/conformance';
import { expect } from 'vitest';
import { cholesky } from '..';
import { diagonal, flipped, random, SIDES, scaled, tabulate, times } from '../testing/matrices';

bothWays('recovers the factor, in any units', () => {
  for (const n of [...SIDES, 41]) {
    const noise = random(n, n).data;
    const L = tabulate(n, n, (i, j) => (i === j ? 5 : i > j ? noise[i * n + j] : 0));
    const A = times(L, flipped(L));
    expectClose(cholesky(A), L, 1e-13);
    const unit = (i: number) => 1e50 ** ((i % 5) - 2);
    const graded = cholesky(scaled(A, (i, j) => unit(i) * unit(j)));
    expectClose(
      scaled(graded, (i) => 1 / unit(i)),
      L,
      1e-13,
    );
  }
});

bothWays('names the row at which a matrix stops being positive definite', () => {
  expect(() =>
    cholesky([
      [1, 1],
      [1, 1],
    ]),
  ).toThrow('not positive definite, as row 1 shows');
  for (const row of [0, 20, 59]) {
    const A = diagonal(Array.from({ length: 60 }, (_, i) => (i === row ? -1 : 1)));
    expect(() => cholesky(A)).toThrow(`as row ${row} shows`);
  }
  expect(() =>
    cholesky([
      [4, 0],
      [1, 4],
    ]),
  ).toThrow('must be symmetric');
});
