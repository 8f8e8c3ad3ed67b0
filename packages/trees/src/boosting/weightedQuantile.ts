/**
 * The least value at which the weight up to it reaches the share `q`, by quickselect. Where the share is met exactly,
 * it is the mean of that value and the next. Both lists are reordered.
 */
export function weightedQuantile(values: Float64Array, weights: Float64Array, q: number): number {
  let wanted = q * weights.reduce((sum, weight) => sum + weight);
  let above = Infinity;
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
  for (let start = 0, end = values.length, draw = 0; ; ) {
    // Steps of the golden ratio pick pivots that no ordinary order of the data defeats.
    const pivot = values[start + Math.floor(((++draw * 0.618034) % 1) * (end - start))];
    const [equalStart, less] = moveBelow(start, end, pivot, false);
    if (less >= wanted && equalStart > start) {
      end = equalStart;
      above = pivot;
      continue;
    }
    const [equalEnd, equal] = moveBelow(equalStart, end, pivot, true);
    wanted -= less + equal;
    if (wanted < 0) return pivot;
    if (equalEnd === end) return above < Infinity ? pivot / 2 + above / 2 : pivot;
    start = equalEnd;
  }
}
