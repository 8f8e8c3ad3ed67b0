import type { Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { descendingOrder } from '../blocks/order';
import type { SVD } from '../factorizations/golubKahan';
import { augment } from './augment';
import { rotate } from './rotate';

/** Hestenes' one-sided Jacobi method, which turns pairs of columns until all are orthogonal. A `wide` A is transposed. */
export function tinySvd(A: Matrix, m: number, n: number, wide: boolean): SVD | undefined {
  const block = n < 8 && augment(A, undefined, !wide);
  if (!block) return undefined;
  const width = m + n;
  const lengths: number[] = [];
  for (let sweep = 0, moved = true; moved; sweep++) {
    moved = false;
    for (let p = 0; p < block.length; p += width) {
      for (let q = p + width; q < block.length; q += width) {
        let a = 0;
        let b = 0;
        let g = 0;
        for (let i = 0; i < m; i++) {
          a += block[p + i] * block[p + i];
          b += block[q + i] * block[q + i];
          g += block[p + i] * block[q + i];
        }
        if (g * g <= 1e-30 * a * b) continue;
        const half = (a - b) / 2;
        const z = half + (half < 0 ? -1 : 1) * Math.sqrt(half * half + g * g);
        const r = Math.sqrt(z * z + g * g);
        rotate(block, p, q, width, z / r, g / r);
        // A small turn of nearly orthogonal columns disturbs the other pairs by less than rounding does.
        moved ||= g * g > 1e-17 * Math.min(a * b, z * z);
      }
    }
    if (sweep > 10) return undefined;
  }
  for (let j = 0; j < n; j++) {
    let squares = 0;
    for (let i = 0; i < m; i++) squares += block[j * width + i] ** 2;
    // A column that has vanished has no direction.
    if (!(squares > 1e-120)) return undefined;
    lengths.push(Math.sqrt(squares));
  }
  const order = descendingOrder(lengths);
  const U = blank(m, n);
  const S = new Float64Array(n);
  const V = blank(n, n);
  for (let j = 0; j < n; j++) {
    const line = order[j] * width;
    S[j] = lengths[order[j]];
    for (let i = 0; i < m; i++) U.data[i * n + j] = block[line + i] / S[j];
    for (let i = 0; i < n; i++) V.data[i * n + j] = block[line + m + i];
  }
  return { U, S, V };
}
