import type { Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import type { QR } from '../factorizations/householderQr';
import { augment } from './augment';
import { rotate } from './rotate';

/** Givens rotations, which take [A I] to [R Qᵀ]. */
export function tinyQr(A: Matrix): QR | undefined {
  const block = augment(A);
  if (!block) return undefined;
  const { rows: m, cols: n } = A;
  const size = Math.min(m, n);
  const width = n + m;
  const Q = blank(m, size);
  const R = blank(size, n);
  for (let k = 0; k < size; k++) {
    const corner = k * width + k;
    for (let i = k + 1; i < m; i++) {
      const x = block[corner];
      const y = block[i * width + k];
      const r = Math.sqrt(x * x + y * y);
      if (r > 1e-145) rotate(block, corner, i * width + k, n + i + 1 - k, x / r, y / r);
    }
    const sign = block[corner] < 0 ? -1 : 1;
    for (let j = k; j < n; j++) R.data[k * n + j] = sign * block[k * width + j];
    for (let i = 0; i < m; i++) Q.data[i * size + k] = sign * block[k * width + n + i];
  }
  return { Q, R };
}
