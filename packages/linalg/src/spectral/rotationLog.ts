import { link } from '@predictors/core';
import { addressOf, type View } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';
import { aim, type Rotator } from './rotator';

/** The shape of the log for rotating n vectors. */
export function logShape(n: number): [number, number] {
  return [1, 2 * n * Math.min(n, 32)];
}

/**
 * Builds a product of plane rotations in `vectors`, which start as zeros. It logs the sweeps and applies many at once,
 * so that the vectors cross the cache once for them all. The cosines are gathered in a factor for each vector, which
 * halves the multiplications (Gentleman's fast rotations).
 */
export class RotationLog implements Rotator {
  c = 1;
  s = 0;
  private end: number;
  private row = 0;
  private readonly factors: number[] = [];
  /** Whether a factor has shrunk so far that more sweeps could make its vector overflow. */
  private shrunk = false;

  constructor(
    private readonly vectors: View,
    private readonly log: View,
  ) {
    this.end = log.at;
    for (let i = 0; i < vectors.rows; i++) this.factors[i] = log.heap.f64[vectors.at + i * vectors.rowStep + i] = 1;
  }

  sweep(first: number, last: number): void {
    const { heap, at, cols } = this.log;
    if (this.shrunk || this.end + 2 * (last - first + 1) > at + cols) this.flush();
    heap.f64[this.end++] = this.row = first;
    heap.f64[this.end++] = last - first;
  }

  add(x: number, y: number): number {
    const r = aim(this, x, y);
    const { factors } = this;
    const { f64 } = this.log.heap;
    // A right angle has no tangent. One that is this close differs by far less than rounding.
    const c = Math.abs(this.c) < 1e-40 ? 1e-40 : this.c;
    const upper = factors[this.row];
    const lower = factors[this.row + 1];
    factors[this.row] = c * upper;
    factors[++this.row] = c * lower;
    f64[this.end++] = (this.s * lower) / (c * upper);
    f64[this.end++] = (-this.s * upper) / (c * lower);
    if (Math.abs(c * upper) < 1e-60 || Math.abs(c * lower) < 1e-60) this.shrunk = true;
    return r;
  }

  flush(): void {
    const { vectors, log, factors } = this;
    const { rotateStrip, scaleLine } = link(log.heap, factorKernel);
    for (let j = 0; j < vectors.rows; j += 8) {
      rotateStrip(addressOf(vectors, 0, j), vectors.rowStep, addressOf(log), 8 * this.end);
    }
    for (let i = 0; i < vectors.rows; i++) scaleLine(addressOf(vectors, i), vectors.rows, factors[i]);
    factors.fill(1);
    this.end = log.at;
    this.shrunk = false;
  }
}
