import { columns, concat, type Matrix, map, type Step } from '@predictors/features';
import { sortedColumn } from './sortedColumn';

/** In interquartile ranges from the median. Normal values reach about 3, and exponential ones about 8. */
const LONG_TAIL = 10;
const SAMPLE_ROWS = 5000;

/**
 * Puts each feature with a long tail on a logarithmic scale. Otherwise a few rows set its spread, and a flexible
 * predictor is wildly wrong on a new row that lies further out.
 */
export function shortenTails(X: Matrix): Step[] {
  const all = Array.from({ length: X.cols }, (_, column) => column);
  const { long, usual } = Object.groupBy(all, (column) =>
    hasLongTail(sortedColumn(X, column, SAMPLE_ROWS)) ? 'long' : 'usual',
  );
  if (!long) return [];
  const shortened = columns(long, map('asinh'));
  return [(usual ? concat([columns(usual), shortened]) : shortened) as Step];
}

function hasLongTail(sorted: Float64Array): boolean {
  const [least, low, median, high, most] = [0, 1, 2, 3, 4].map((k) => sorted[(k * (sorted.length - 1)) >> 2]);
  return high > low && Math.max(-least, most) - Math.abs(median) > LONG_TAIL * (high - low);
}
