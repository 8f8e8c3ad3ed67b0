import { fail, type Matrix } from '@predictors/core';

const MAX_COLUMNS = 1e6;

/** Refuses an expansion that is too large, before anything is allocated for it. */
export function checkSize(caller: string, rows: number, cols: number, fix = 'use fewer rows or features'): void {
  const gibibytes = (rows * cols) / 2 ** 27;
  if (gibibytes < 2 && cols <= MAX_COLUMNS) return;
  const size = `${rows} rows × ${cols} columns (${+gibibytes.toPrecision(3)} GiB)`;
  fail(caller, `would give ${size}, and the limits are 2 GiB and ${MAX_COLUMNS} columns; ${fix}`);
}

export function allocate(caller: string, rows: number, cols: number): Matrix {
  checkSize(caller, rows, cols);
  return { rows, cols, data: new Float64Array(rows * cols) };
}
