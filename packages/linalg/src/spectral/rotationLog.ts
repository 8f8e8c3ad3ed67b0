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
 * so that the vectors cross the cache once for them all.
 */
export class RotationLog implements Rotator {
  c = 1;
  s = 0;
  private end: number;

  constructor(
    private readonly vectors: View,
    private readonly log: View,
  ) {
    this.end = log.at;
    for (let i = 0; i < vectors.rows; i++) log.heap.f64[vectors.at + i * vectors.rowStep + i] = 1;
  }

  sweep(first: number, last: number): void {
    const { heap, at, cols } = this.log;
    if (this.end + 2 * (last - first + 1) > at + cols) this.flush();
    heap.f64[this.end++] = first;
    heap.f64[this.end++] = last - first;
  }

  add(x: number, y: number): number {
    const r = aim(this, x, y);
    const { f64 } = this.log.heap;
    f64[this.end++] = this.c;
    f64[this.end++] = this.s;
    return r;
  }

  flush(): void {
    const { vectors, log } = this;
    const { rotateStrip } = link(log.heap, factorKernel);
    for (let j = 0; j < vectors.rows; j += 8) {
      rotateStrip(addressOf(vectors, 0, j), vectors.rowStep, addressOf(log), 8 * this.end);
    }
    this.end = log.at;
  }
}
