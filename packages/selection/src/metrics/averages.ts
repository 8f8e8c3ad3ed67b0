export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The sample standard deviation, and 0 for a single value. */
export function spread(values: readonly number[]): number {
  const center = mean(values);
  return values.reduce((norm, value) => Math.hypot(norm, value - center), 0) / Math.sqrt(values.length - 1 || 1);
}

export function weightedMean(values: Float64Array, weights: Float64Array, map: (value: number) => number): number {
  let sum = 0;
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    sum += weights[i] * map(values[i]);
    total += weights[i];
  }
  return sum / total;
}

export function largestMagnitude(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

/** Scaled by a power of two, which is exact, so that the squares neither overflow nor vanish. */
export function rootMeanSquare(values: Float64Array, weights: Float64Array): number {
  const unit = 2 ** Math.floor(Math.log2(largestMagnitude(values)));
  return unit && unit * Math.sqrt(weightedMean(values, weights, (value) => (value / unit) * (value / unit)));
}
