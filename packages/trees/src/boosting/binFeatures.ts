import type { Matrix, Random } from '@predictors/core';
import { categoryCode, type Feature, midway } from '../columns/findFeatures';

const SAMPLE_ROWS = 12_000;

/**
 * The upper edge of each bin, for bins of about equal counts. Bin 0 is for missing values, and the last reaches to
 * the largest double. A column with few distinct values gets a bin for each.
 */
export function findEdges({ rows, cols, data }: Matrix, feature: Feature, bins: number, random: Random): number[] {
  if (feature.oneHot) return [0, ...feature.oneHot];
  const drawn = Math.min(rows, SAMPLE_ROWS);
  // The extremes join the sample, so that a column whose other values are rare can still be split.
  const sorted = new Float64Array(drawn + 2);
  sorted.set([feature.low, feature.high], drawn);
  for (let i = 0; i < drawn; i++) {
    sorted[i] = data[(drawn < rows ? Math.floor(((i + random()) * rows) / drawn) : i) * cols + feature.column];
  }
  sorted.sort();
  const ends: number[] = [];
  for (let i = 1; sorted[i - 1] <= feature.high; i++) if (sorted[i] !== sorted[i - 1]) ends.push(i);
  const edges = [-Infinity];
  for (let value = 0, start = 0; value + 1 < ends.length; value++) {
    const end = ends[value];
    const left = bins - edges.length;
    const share = (ends[ends.length - 1] - start) / left;
    // Close a bin where that leaves it nearer its share than the next value would, or where bins are to spare.
    if (left > 1 && (end + ends[value + 1] > 2 * (start + share) || ends.length - value <= left)) {
      edges.push(midway(sorted[end - 1], sorted[end]));
      start = end;
    }
  }
  return [...edges, Number.MAX_VALUE];
}

/** Where a feature's bin for row 0 lies; each later row's is four bytes on. */
export const binOffset = (feature: number, rows: number): number => (feature & ~3) * rows + (feature & 3);

export function writeBins(X: Matrix, features: Feature[], edges: number[][], bins: Uint8Array): void {
  const { rows, cols, data } = X;
  const padded = new Float64Array(256);
  for (let first = 0; first < rows; first += 2048) {
    const end = Math.min(rows, first + 2048);
    features.forEach(({ column, oneHot }, f) => {
      padded.fill(Infinity).set(edges[f]);
      const offset = binOffset(f, rows);
      for (let i = first; i < end; i++) {
        const at = i * cols + column;
        bins[offset + 4 * i] = oneHot ? categoryCode(oneHot, data, at) : countBelow(padded, data[at]);
      }
    });
  }
}

/** A binary search of 256 edges with no branch. NaN is above none. */
function countBelow(edges: Float64Array, x: number): number {
  let count = 0;
  for (let step = 128; step; step >>= 1) count |= Math.imul(step, +(edges[count | (step - 1)] < x));
  return count;
}
