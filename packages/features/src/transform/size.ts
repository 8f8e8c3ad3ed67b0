import { fail, type Matrix, show } from '@predictors/core';

const MAX_COLUMNS = 1e6;

/** Refuses an expansion that is too large, before anything is allocated for it. */
export function checkSize(caller: string, rows: number, cols: number, fix = 'use fewer rows or features'): void {
  const gibibytes = (rows * cols) / 2 ** 27;
  if (gibibytes < 2 && cols <= MAX_COLUMNS) return;
  const size = `${rows} rows × ${cols} columns (${+gibibytes.toPrecision(3)} GiB)`;
  fail(caller, `would give ${size}, and the limits are 2 GiB and ${MAX_COLUMNS} columns; ${fix}`);
}

/** A matrix of zeros, in the memory of `spare` if that is its size. */
export function allocate(caller: string, rows: number, cols: number, spare?: Matrix): Matrix {
  checkSize(caller, rows, cols);
  const length = rows * cols;
  return { rows, cols, data: spare?.data?.length === length ? spare.data.fill(0) : new Float64Array(length) };
}

/** The output of `transformOne`, full of zeros. */
export function cleared(caller: string, out: Float64Array | undefined, length: number): Float64Array {
  if (out === undefined) return new Float64Array(length);
  if (out?.length !== length) fail(caller, `out must be a Float64Array of ${length}, not ${show(out)}`, TypeError);
  for (let j = 0; j < length; j++) out[j] = 0;
  return out;
}
