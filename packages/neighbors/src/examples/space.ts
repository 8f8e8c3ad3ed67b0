import { fail, type Matrix } from '@predictors/core';

/** Rows, and the distance between them: the square of it is Σ ((aⱼ − bⱼ) · scales[j])². */
export interface Space extends Matrix {
  readonly scales: Float64Array;
  /** What a length of 1 in the user's units measures here. */
  readonly unit: number;
}

/**
 * With `standardize` each column counts in its weighted standard deviations, and a constant one not at all.
 * Without it all share one power of two, which changes no bits but keeps squares from overflowing.
 */
export function createSpace(caller: string, X: Matrix, standardize?: boolean, weights?: Float64Array): Space {
  checkSize(caller, 'X', X);
  const { rows, cols, data } = X;
  if (!cols) fail(caller, 'X has no columns');
  const extents = new Float64Array(cols).fill(1e-200);
  for (let at = 0; at < data.length; at += cols) {
    for (let j = 0; j < cols; j++) {
      const gap = Math.abs(data[at + j] - data[j]);
      if (gap > extents[j]) extents[j] = gap;
    }
  }
  const widest = largest(extents);
  const unit = standardize || widest === 1e-200 ? 1 : 2 ** -(Math.log2(widest) | 0);
  const scales = extents.map((extent, j) => {
    if (!standardize) return unit;
    // Welford's running variance, of offsets from the first row in units of the extent.
    let total = 0;
    let mean = 0;
    let squares = 0;
    for (let i = 0; i < rows; i++) {
      const weight = weights ? weights[i] : 1;
      const gap = (data[i * cols + j] - data[j]) / extent - mean;
      const share = weight / (total + weight);
      squares += total * share * gap * gap;
      mean += share * gap;
      total += weight;
    }
    // The cap keeps the scale of an almost constant column finite.
    return squares && Math.sqrt(Math.min(total / squares, 1e200)) / extent;
  });
  return { ...X, scales, unit };
}

export function largest(values: Float64Array): number {
  return values.reduce((a, b) => Math.max(a, b));
}

/** Keeps differences and their sums from overflowing. */
export function checkSize(caller: string, name: string, { data }: Matrix): void {
  for (let at = 0; at < data.length; at++) {
    if (Math.abs(data[at]) > 1e290) fail(caller, `${name} has ${data[at]}, and the limit is 1e290; use larger units`);
  }
}

/** From a row to the point at `query[at]`. Subtracting first keeps near points far from the origin apart. */
export function squaredDistance({ cols, data, scales }: Space, row: number, query: Float64Array, at: number): number {
  let sum = 0;
  for (let j = 0, from = row * cols; j < cols; j++) {
    const gap = (data[from + j] - query[at + j]) * scales[j];
    sum += gap * gap;
  }
  return sum;
}
