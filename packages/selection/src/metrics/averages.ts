export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The sample standard deviation, and 0 for a single value. */
export function spread(values: readonly number[]): number {
  const center = mean(values);
  return values.reduce((norm, value) => Math.hypot(norm, value - center), 0) / Math.sqrt(values.length - 1 || 1);
}
