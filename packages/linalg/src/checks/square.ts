import { fail, type Matrix, type Table } from '@predictors/core';
import { largest } from '../blocks/scaling';
import { readFinite } from './operands';

export function readSquare(caller: string, input: Table, fix = ''): Matrix {
  const A = readFinite(caller, 'A', input);
  if (A.rows !== A.cols) fail(caller, `A must be square, not ${A.rows} × ${A.cols}${fix}`);
  return A;
}

/** Mirrored entries may differ by rounding: up to 10⁻⁸ of the size of their rows. */
export function readSymmetric(caller: string, input: Table): Matrix {
  const A = readSquare(caller, input);
  const { rows: n, data } = A;
  let roots: number[] | undefined;
  for (let band = 0; band < n; band += 16) {
    for (let j = band; j < n; j++) {
      for (let i = band, end = Math.min(band + 16, j); i < end; i++) {
        const above = data[i * n + j];
        const below = data[j * n + i];
        if (above === below) continue;
        roots ??= Array.from({ length: n }, (_, row) => Math.sqrt(largest(data, row * n, n)));
        if (Math.abs(above - below) <= 1e-8 * roots[i] * roots[j]) continue;
        fail(
          caller,
          `A must be symmetric, but row ${i}, column ${j} is ${above} and row ${j}, column ${i} is ${below}`,
        );
      }
    }
  }
  return A;
}
