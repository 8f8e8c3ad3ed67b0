import type { Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { descendingOrder } from '../blocks/order';
import { largest, unitOf } from '../blocks/scaling';
import type { Eigenpairs } from '../factorizations/symmetricEigenpairs';
import { aim, type Rotator } from '../spectral/rotator';
import { tridiagonalQr } from '../spectral/tridiagonalQr';
import { augment } from './augment';
import { rotate } from './rotate';

/** Givens rotations to a tridiagonal, and then the QR iteration. The vectors gather in the right half of [A I]. */
export function tinyEigenpairs(A: Matrix): Eigenpairs | undefined {
  const block = augment(A);
  if (!block) return undefined;
  const n = A.rows;
  const width = 2 * n;
  const unit = unitOf(largest(A.data));
  const d = new Float64Array(n);
  const e = new Float64Array(n);
  const turns = new Turns(block, n);
  for (let k = 0; k < n; k++) {
    // Small eigenvalues of a matrix in mixed units need the general method's ordering.
    if (!(Math.abs(A.data[k * n + k]) > 1e-4 * unit)) return undefined;
    const row = k * width;
    for (let i = n - 2; i > k; i--) {
      turns.sweep(i);
      block[row + i] = turns.add(block[row + i], block[row + i + 1]);
      rotate(block, i * width + k + 1, (i + 1) * width + k + 1, n - k - 1, turns.c, turns.s);
      rotate(block, row + width + i, row + width + i + 1, n - k - 1, turns.c, turns.s, width);
    }
    d[k] = block[row + k] / unit;
    if (k < n - 1) e[k] = block[row + k + 1] / unit;
  }
  tridiagonalQr(d, e, turns);
  const ranking = descendingOrder(d);
  const vectors = blank(n, n);
  for (let j = 0; j < n; j++) {
    const line = ranking[n - 1 - j];
    e[j] = d[line] * unit;
    for (let i = 0; i < n; i++) vectors.data[i * n + j] = block[line * width + n + i];
  }
  return { values: e, vectors };
}

/** Applies each rotation at once. */
class Turns implements Rotator {
  c = 1;
  s = 0;
  private at = 0;

  constructor(
    private readonly block: Float64Array,
    private readonly n: number,
  ) {}

  sweep(first: number): void {
    this.at = (2 * first + 1) * this.n;
  }

  add(x: number, y: number): number {
    const r = aim(this, x, y);
    const { at, n } = this;
    this.at += 2 * n;
    rotate(this.block, at, this.at, n, this.c, this.s);
    return r;
  }
}
