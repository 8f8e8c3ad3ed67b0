import type { Matrix } from '@predictors/core';

/** Each column's least and greatest value. */
export function columnRanges({ rows, cols, data }: Matrix): { lows: Float64Array; highs: Float64Array } {
  const lows = data.slice(0, cols);
  const highs = data.slice(0, cols);
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      const x = data[at++];
      if (x < lows[j]) lows[j] = x;
      if (x > highs[j]) highs[j] = x;
    }
  }
  return { lows, highs };
}

/**
 * Each column's weighted mean, over the values that are not NaN; NaN where there are none.
 * Summing offsets from the first value keeps timestamps accurate and constant columns exact.
 */
export function columnMeans(X: Matrix, weights?: Float64Array): Float64Array {
  const { cols, data } = X;
  const origins = data.slice(0, cols).map((x, j) => {
    for (let at = j; Number.isNaN(x) && at < data.length; at += cols) x = data[at];
    return x;
  });
  return meanOffsets(X, weights, origins).map((offset, j) => origins[j] + offset);
}

/** Each column's weighted mean and population standard deviation. */
export function columnMoments(X: Matrix, weights?: Float64Array): { means: Float64Array; deviations: Float64Array } {
  const means = columnMeans(X, weights);
  const measure = (scales: Float64Array) =>
    meanOffsets(X, weights, means, scales).map((variance, j) => Math.sqrt(variance) / scales[j]);
  const deviations = measure(means.map(() => 1));
  // Squares overflow or vanish long before the values do, so such columns are measured again in other units.
  const scales = deviations.map((deviation, j) =>
    deviation === Infinity ? 2 ** -600 : deviation < 1e-140 && Math.abs(means[j]) < 1e-100 ? 2 ** 600 : 1,
  );
  return { means, deviations: scales.every((scale) => scale === 1) ? deviations : measure(scales) };
}

/** A block of rows stays in the cache while its columns are summed one by one, each in a register. */
const BLOCK_ROWS = 128;

/** Each column's weighted mean of x − origin or, with `scales`, of ((x − origin) · scale)², skipping NaN. */
function meanOffsets(
  { rows, cols, data }: Matrix,
  weights: Float64Array | undefined,
  origins: Float64Array,
  scales?: Float64Array,
): Float64Array {
  const sums = new Float64Array(cols);
  const totals = new Float64Array(cols);
  // Shares of the whole weight cannot make a sum overflow.
  const unit = 1 / (weights?.reduce((sum, weight) => sum + weight) ?? rows);
  for (let start = 0; start < rows; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, rows);
    for (let j = 0; j < cols; j++) {
      const origin = origins[j];
      const scale = scales ? scales[j] : 1;
      let sum = 0;
      let total = 0;
      for (let i = start, at = start * cols + j; i < end; i++, at += cols) {
        const offset = (data[at] - origin) * scale;
        if (Number.isNaN(offset)) continue;
        const share = weights ? weights[i] * unit : unit;
        sum += share * (scales ? offset * offset : offset);
        total += share;
      }
      sums[j] += sum;
      totals[j] += total;
    }
  }
  return sums.map((sum, j) => sum / totals[j]);
}
