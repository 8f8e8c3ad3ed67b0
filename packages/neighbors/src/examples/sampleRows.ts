import { indices } from '@predictors/core';

/** About `most` of the rows, or all. The golden ratio spreads them evenly and follows no period in the data. */
export function sampleRows(rows: number, most: number): Int32Array {
  return indices(rows).filter((row) => ((row * 0.618034) % 1) * rows < most);
}
