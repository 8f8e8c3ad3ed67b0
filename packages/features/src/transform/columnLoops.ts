import type { Matrix } from '@predictors/core';

/**
 * Loops run down a column, so that its parameters stay in registers and a narrow table still makes a long loop.
 * They take this many rows at a time, so that the next column is still in the cache.
 */
export const BLOCK_ROWS = 32;

/** Copies X's `picked` columns, or all of them, into `out` from column `first`. `out` has as many rows. */
export function copyColumns({ rows, cols, data }: Matrix, out: Float64Array, first: number, picked?: Int32Array): void {
  const width = (out.length / rows) | 0;
  const count = picked ? picked.length : cols;
  for (let start = 0; start < rows; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, rows) * cols;
    for (let k = 0; k < count; k++) {
      let to = start * width + first + k;
      for (let from = start * cols + (picked ? picked[k] : k); from < end; from += cols, to += width)
        out[to] = data[from];
    }
  }
}

/** (X − origins) / units, with 0 where the unit is 0. `out` is full of zeros. */
export function inUnits(
  { rows, cols, data }: Matrix,
  origins: Float64Array,
  units: Float64Array,
  out: Float64Array = new Float64Array(data.length),
): Matrix {
  for (let start = 0; start < rows; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, rows) * cols;
    for (let j = 0; j < cols; j++) {
      const origin = origins[j];
      const unit = units[j];
      if (unit) for (let at = start * cols + j; at < end; at += cols) out[at] = (data[at] - origin) / unit;
    }
  }
  return { rows, cols, data: out };
}
