import type { Matrix, Random } from '@predictors/core';
import { categoryCode, type Feature, midway } from '../columns/findFeatures';
import { clamp } from './clamp';

const SAMPLE_ROWS = 10_000;

/**
 * The upper edge of each bin, for bins of about equal counts. Bin 0 is for missing values, and the last reaches to
 * the largest double. A column with few distinct values gets a bin for each.
 */
export function findEdges({ rows, cols, data }: Matrix, { column, oneHot }: Feature, random: Random): number[] {
  if (oneHot) return [0, ...oneHot];
  const drawn = Math.min(rows, SAMPLE_ROWS);
  // The first distinct values join a sample, which would miss the rare ones.
  const distinct = new Set<number>();
  for (let i = 0; drawn < rows && i < rows && distinct.size < 256; i++) distinct.add(data[i * cols + column]);
  const sample = [...distinct];
  for (let i = 0; i < drawn; i++) {
    sample.push(data[(drawn < rows ? Math.floor(((i + random()) * rows) / drawn) : i) * cols + column]);
  }
  const sorted = new Float64Array(sample).sort();
  const ends: number[] = [];
  for (let i = 1; sorted[i - 1] < Infinity; i++) if (sorted[i] !== sorted[i - 1]) ends.push(i);
  const edges = [-Infinity];
  for (let value = 0, start = 0; value + 1 < ends.length; value++) {
    const end = ends[value];
    const left = 256 - edges.length;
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

export function writeBins(
  { rows, cols, data }: Matrix,
  features: Feature[],
  edges: number[][],
  bins: Uint8Array,
): void {
  const finders = edges.map(binFinder);
  for (let first = 0; first < rows; first += 1024) {
    const end = Math.min(rows, first + 1024);
    for (let f = 0; f * rows < bins.length; f++) {
      const { column, oneHot } = features[f] ?? {};
      const find = finders[f];
      for (let i = first; i < end; i++) {
        const at = i * cols + column;
        // Unused slots spread over 16 bins, since adding to one bin again and again would stall.
        bins[binOffset(f, rows) + 4 * i] = oneHot ? categoryCode(oneHot, data, at) : find ? find(data[at]) : i & 15;
      }
    }
  }
}

/** Counts the edges below x, which for NaN is none. A table of equal steps leaves few to pass. */
function binFinder(edges: number[]): (x: number) => number {
  const steps = 16 * edges.length;
  const scale = steps / (edges[edges.length - 2] - edges[1]);
  const stepOf = (x: number) => clamp((x - edges[1]) * scale, 0, steps) | 0;
  const firsts = new Uint8Array(steps + 1);
  for (let step = 0, bin = 1; step <= steps; firsts[step++] = bin) {
    while (bin < edges.length - 1 && stepOf(edges[bin]) < step) bin++;
  }
  return (x) => {
    let bin = firsts[stepOf(x)];
    while (edges[bin] < x) bin++;
    return Number.isNaN(x) ? 0 : bin;
  };
}
