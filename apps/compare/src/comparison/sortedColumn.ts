import type { Matrix } from '@predictors/features';

/** A feature's values in at most `most` evenly spaced rows, from the least up, without the missing ones. */
export function sortedColumn({ rows, cols, data }: Matrix, column: number, most = rows): Float64Array {
  const count = Math.min(rows, most);
  const some = new Float64Array(count).map((_, i) => data[Math.floor((i * rows) / count) * cols + column]);
  return some.filter((value) => !Number.isNaN(value)).sort();
}
