/**
 * Among `rows`, the least value at which the weight up to it reaches the share `q`, by quickselect. Where the share is met exactly,
 * it is the mean of that value and the next.
 */
export function weightedQuantile(
  rows: Int32Array,
  allValues: Float64Array,
  allWeights: Float64Array,
  q: number,
): number {
  const values = new Float64Array(rows.length);
  const weights = new Float64Array(rows.length);
  let wanted = 0;
  for (let i = 0; i < rows.length; i++) {
    values[i] = allValues[rows[i]];
    weights[i] = allWeights[rows[i]];
    wanted += weights[i];
  }
  wanted *= q;
  const moveBelow = (start: number, end: number, limit: number, orEqual: boolean) => {
    let weight = 0;
    for (let i = start; i < end; i++) {
      const value = values[i];
      const w = weights[i];
      const moves = +(value < limit) | (+(value === limit) & +orEqual);
      values[i] = values[start];
      weights[i] = weights[start];
      values[start] = value;
      weights[start] = w;
      start += moves;
      weight += moves * w;
    }
    return [start, weight];
  };
  for (let start = 0, end = values.length, draw = 0; ;) {
    // Steps of the golden ratio pick pivots that no ordinary order of the data defeats.
    const pivot = values[start + Math.floor(((++draw * 0.618034) % 1) * (end - start))];
    const [equalStart, less] = moveBelow(start, end, pivot, false);
    if (less > wanted) {
      end = equalStart;
      continue;
    }
    if (less === wanted && equalStart)
      return values.subarray(0, equalStart).reduce((a, b) => Math.max(a, b)) / 2 + pivot / 2;
    const [equalEnd, equal] = moveBelow(equalStart, end, pivot, true);
    wanted -= less + equal;
    if (wanted < 0 || equalEnd === end) return pivot;
    start = equalEnd;
  }
}
