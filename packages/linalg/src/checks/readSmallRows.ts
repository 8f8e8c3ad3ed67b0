import type { Matrix } from '@predictors/core';
import { borrow } from '../blocks/borrow';

/** Reads a few plain rows of numbers into borrowed memory. Any other input is left to `readMatrix` and its errors. */
export function readSmallRows(input: unknown[]): Matrix | undefined {
  const rows = input.length;
  const cols = rows && (Array.isArray(input[0]) ? input[0].length : Infinity);
  if (rows * cols > 1024) return undefined;
  const data = borrow(rows * cols);
  for (let i = 0; i < rows; i++) {
    const row = input[i];
    if (!Array.isArray(row) || row.length !== cols) return undefined;
    for (let j = 0; j < cols; j++) {
      const value = row[j];
      if (typeof value !== 'number') return undefined;
      data[i * cols + j] = value;
    }
  }
  return { rows, cols, data };
}
