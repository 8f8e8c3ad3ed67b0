import { expectClose } from '@predictors/conformance';
import { withViews } from '@predictors/linalg/blocks/view';
import { choleskyInPlace, solveCholesky } from '@predictors/linalg/factorizations/choleskyInPlace';
import { it } from 'vitest';
import { dropUnknown } from './dropUnknown';

it('leaves the factor of the other unknowns', () => {
  const size = 20;
  const entry = (i: number, j: number) => 1 / (1 + Math.abs(i - j));
  const wanted = Array.from({ length: size }, (_, j) => (j % 7 ? j : 0));
  withViews(
    'test',
    [
      [size, size],
      [size, 1],
    ],
    (A, b) => {
      const { f64 } = A.heap;
      for (let i = 0; i < size; i++) {
        for (let j = 0; j < size; j++) f64[A.at + i * A.rowStep + j] = entry(i, j);
        f64[b.at + i] = wanted[i] && wanted.reduce((sum, x, j) => sum + entry(i, j) * x, 0);
      }
      choleskyInPlace(A);
      for (const unknown of [7, 0, 14]) dropUnknown(A, unknown);
      solveCholesky(A, b);
      expectClose(f64.slice(b.at, b.at + size), wanted, 1e-12);
    },
  );
});
