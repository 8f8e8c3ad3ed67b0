import { link } from '@predictors/core';
import { spectralKernel } from '../kernels/generated/spectral';
import { addressOf, type View } from './view';

/** The shape of the log for rotating n vectors. */
export function logShape(n: number): [number, number] {
  return [1, 2 * n * Math.min(n, 32)];
}

/** Collects sweeps of rotations and applies many at once, so that the vectors cross the cache once for them all. */
export class Rotations {
  /** The cosine and sine of the last rotation. */
  c = 1;
  s = 0;
  private end: number;

  constructor(
    private readonly vectors: View,
    private readonly log: View,
  ) {
    this.end = log.at;
  }

  /** Starts a sweep, which must rotate each pair of neighbours from row `first` to row `last`. */
  sweep(first: number, last: number): void {
    const { heap, at, cols } = this.log;
    if (this.end + 2 * (last - first + 1) > at + cols) this.flush();
    heap.f64[this.end++] = first;
    heap.f64[this.end++] = last - first;
  }

  /** Adds the rotation that takes (x, y) to (r, 0), and returns r. */
  add(x: number, y: number): number {
    const r = Math.sqrt(x * x + y * y);
    const { f64 } = this.log.heap;
    const negligible = r < 1e-145;
    f64[this.end++] = this.c = negligible ? 1 : x / r;
    f64[this.end++] = this.s = negligible ? 0 : y / r;
    return negligible ? x : r;
  }

  flush(): void {
    const { vectors, log } = this;
    const { rotateStrip } = link(log.heap, spectralKernel);
    for (let j = 0; j < vectors.rows; j += 8) {
      rotateStrip(addressOf(vectors, 0, j), vectors.rowStep, addressOf(log), 8 * this.end);
    }
    this.end = log.at;
  }
}

/**
 * Calls `sweep` on the last unreduced block of a band, with diagonal d and neighbours e, until none is left.
 * The band must be scaled to about 1.
 */
export function deflate(d: Float64Array, e: Float64Array, sweep: (first: number, last: number) => void): void {
  for (let last = d.length - 1, sweeps = 0; last > 0; ) {
    // Judging an entry by its neighbours keeps the digits of small values. A block that stalls is judged by the whole.
    const floor = sweeps < 30 ? 1e-60 : Number.EPSILON;
    let first = last;
    for (; first > 0; first--) {
      const beside = Math.min(Math.abs(d[first - 1]), Math.abs(d[first]));
      if (Math.abs(e[first - 1]) <= Number.EPSILON * beside + floor) break;
    }
    if (first > 0) e[first - 1] = 0;
    if (first === last) {
      last--;
      sweeps = 0;
    } else if (sweeps++ < 1000 + 30 * d.length) sweep(first, last);
    else throw new RangeError('The QR iteration did not converge');
  }
}

/** Wilkinson's shift: the eigenvalue of [[a, b], [b, c]] that is nearer to c. */
export function nearerEigenvalue(a: number, b: number, c: number): number {
  const half = (a - c) / 2;
  const radius = Math.sqrt(half * half + b * b);
  return radius ? c - (b * b) / (half < 0 ? half - radius : half + radius) : c;
}
