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
export function columnMeans({ rows, cols, data }: Matrix, weights?: Float64Array): Float64Array {
  const origins = data.slice(0, cols).map((x, j) => {
    for (let at = j; Number.isNaN(x) && at < data.length; at += cols) x = data[at];
    return x;
  });
  const sums = new Float64Array(cols);
  const totals = new Float64Array(cols);
  const unit = 1 / totalWeight(rows, weights);
  for (let i = 0, at = 0; i < rows; i++) {
    const share = weights ? weights[i] * unit : unit;
    for (let j = 0; j < cols; j++) {
      const offset = data[at++] - origins[j];
      if (Number.isNaN(offset)) continue;
      sums[j] += share * offset;
      totals[j] += share;
    }
  }
  return origins.map((origin, j) => origin + sums[j] / totals[j]);
}

/** Each column's weighted mean and population standard deviation. */
export function columnMoments(X: Matrix, weights?: Float64Array): { means: Float64Array; deviations: Float64Array } {
  const { rows, cols, data } = X;
  const means = columnMeans(X, weights);
  const unit = 1 / totalWeight(rows, weights);
  const measure = (scales: Float64Array) => {
    const sums = new Float64Array(cols);
    for (let i = 0, at = 0; i < rows; i++) {
      const share = weights ? weights[i] * unit : unit;
      for (let j = 0; j < cols; j++) {
        const offset = (data[at++] - means[j]) * scales[j];
        sums[j] += share * offset * offset;
      }
    }
    return sums.map((sum, j) => Math.sqrt(sum) / scales[j]);
  };
  const deviations = measure(means.map(() => 1));
  // Squares overflow or vanish long before the values do, so such columns are measured again in other units.
  const scales = deviations.map((deviation, j) =>
    deviation === Infinity ? 2 ** -600 : deviation < 1e-140 && Math.abs(means[j]) < 1e-100 ? 2 ** 600 : 1,
  );
  return { means, deviations: scales.every((scale) => scale === 1) ? deviations : measure(scales) };
}

function totalWeight(rows: number, weights?: Float64Array): number {
  let total = weights ? 0 : rows;
  for (let i = 0; weights && i < rows; i++) total += weights[i];
  return total;
}
