import type { Random } from './random';

/**
 * How often each of `rows` rows comes up in `draws` draws with replacement, by chances in proportion to the weights.
 * Multiplying even draws by the weights would not do: a weight cancels in a leaf or a neighbourhood of one row.
 */
export function bootstrapCounts(rows: number, draws: number, random: Random, weights?: Float64Array): Float64Array {
  const counts = new Float64Array(rows);
  let total = 0;
  const ends = weights?.map((weight) => {
    total += weight;
    return total;
  });
  for (let draw = 0; draw < draws; draw++) counts[ends ? firstAbove(ends, random()) : Math.floor(random() * rows)]++;
  return counts;
}

function firstAbove(ends: Float64Array, share: number): number {
  let low = 0;
  for (let high = ends.length - 1, total = ends[high]; low < high;) {
    const middle = (low + high) >> 1;
    if (ends[middle] / total > share) high = middle;
    else low = middle + 1;
  }
  return low;
}
