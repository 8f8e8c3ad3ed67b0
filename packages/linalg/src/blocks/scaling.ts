// Scaling by a power of two is exact, and keeps squares from overflowing or vanishing.
import { link } from '@predictors/core';
import { factorKernel } from '../kernels/generated/factor';
import { addressOf, type View } from './view';

/** The largest magnitude among `count` numbers. */
export function largest(data: Float64Array, from = 0, count = data.length, step = 1): number {
  let most = 0;
  for (let i = 0; i < count; i++, from += step) {
    const size = Math.abs(data[from]);
    if (size > most) most = size;
  }
  return most;
}

let bits: DataView | undefined;

/** The power of two at or just below a magnitude, kept to where its reciprocal is a normal number too. */
export function unitOf(size: number): number {
  if (!size) return 1;
  bits ??= new DataView(new ArrayBuffer(8));
  bits.setFloat64(0, size);
  bits.setInt32(0, Math.min(Math.max(bits.getInt32(0) >> 20, 1), 2045) << 20);
  bits.setInt32(4, 0);
  return bits.getFloat64(0);
}

/** Divides each contiguous row by a unit near its largest entry, and gives the units. */
export function normalizeRows(view: View): number[] {
  const { largestIn, scaleLine } = link(view.heap, factorKernel);
  const units: number[] = [];
  for (let i = 0; i < view.rows; i++) {
    units.push(unitOf(view.cols && largestIn(addressOf(view, i), view.cols)));
    scaleLine(addressOf(view, i), view.cols, 1 / units[i]);
  }
  return units;
}
