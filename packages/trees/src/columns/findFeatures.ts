import type { Matrix } from '@predictors/core';

/** What a split is searched in: one column, or a run of one-hot columns read as one column of category codes. */
export interface Feature {
  readonly column: number;
  /** For a run: the threshold between each of its columns' two values. */
  readonly oneHot?: readonly number[];
}

/** A category code and "none" fit in a byte. */
const LONGEST_RUN = 255;

/** Drops constant columns and joins one-hot ones, except those marked in `apart`. */
export function findFeatures({ cols, data }: Matrix, apart?: ArrayLike<number>): Feature[] {
  const low = new Float64Array(cols).fill(Infinity);
  const high = new Float64Array(cols).fill(-Infinity);
  for (let at = 0; at < data.length;) {
    for (let j = 0; j < cols; j++) {
      const x = data[at++];
      if (x < low[j]) low[j] = x;
      if (x > high[j]) high[j] = x;
    }
  }
  // The last earlier column that is high in the same row as this one; `cols` for a column of more than two values.
  const clash = low.map((_, j) => (apart?.[j] ? cols : -1));
  for (let at = 0; at < data.length; at += cols) {
    for (let j = 0, lastHigh = -1; j < cols; j++) {
      if (clash[j] === cols || data[at + j] === low[j]) continue;
      clash[j] = data[at + j] === high[j] ? Math.max(clash[j], lastHigh) : cols;
      lastHigh = j;
    }
  }
  const features: Feature[] = [];
  for (let column = 0, end = 0; column < cols; column = end) {
    const oneHot: number[] = [];
    for (; clash[end] < column && oneHot.length < LONGEST_RUN; end++) oneHot.push(midway(low[end], high[end]));
    const isRun = oneHot.length > 1;
    if (!isRun) end = column + 1;
    if (isRun || low[column] < high[column] || clash[column] === cols) {
      features.push({ column, oneHot: isRun ? oneHot : undefined });
    }
  }
  return features;
}

/** Which column of a run is high in the row whose run starts at `data[at]`, from 1; 0 for none. */
export function categoryCode(oneHot: readonly number[], data: Float64Array, at: number): number {
  let code = 0;
  for (let j = 0; j < oneHot.length; j++) code += (j + 1) * +(data[at + j] > oneHot[j]);
  return code;
}

/** A threshold that parts two values, even neighbouring doubles. Halving first avoids overflow. */
export function midway(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  return middle < high ? middle : low;
}
