/** Weights with a mean of 1, so that penalties and a model's leaf weights read as rows. */
export function relativeWeights(weights: Float64Array | undefined, rows: number): Float64Array {
  if (!weights) return new Float64Array(rows).fill(1);
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => Math.max((weight / total) * rows, 1e-100));
}
