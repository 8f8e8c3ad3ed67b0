/**
 * The least of the first `count` values at which the weights so far reach `target`, or the greatest if they never do.
 * It reorders both lists, and takes linear time on average.
 */
export function weightedSelect(values: Float64Array, weights: Float64Array, count: number, target: number): number {
  for (let low = 0, high = count, state = 1; ;) {
    state = (state * 48271) % 2147483647;
    const pivot = values[low + (state % (high - low))];
    // Lomuto's partition, which swaps every time, has no branch to mispredict.
    let [split, below, level, ties] = [low, 0, 0, 0];
    for (let i = low; i < high; i++) {
      const value = values[i];
      const weight = weights[i];
      const less = +(value < pivot);
      const same = +(value === pivot);
      values[i] = values[split];
      weights[i] = weights[split];
      values[split] = value;
      weights[split] = weight;
      split += less;
      ties += same;
      below += less * weight;
      level += same * weight;
    }
    if (below >= target && split > low) high = split;
    else if (below + level >= target || split + ties === high || !ties) return pivot;
    else {
      target -= below + level;
      low = split;
      let kept = split;
      for (let i = split; i < high; i++) {
        values[kept] = values[i];
        weights[kept] = weights[i];
        kept += +(values[i] !== pivot);
      }
      high = kept;
    }
  }
}

/** The lower median, whichever way the sum of half the weights rounds. Given `spare` room, it reorders `values` too. */
export function weightedMedian(values: Float64Array, weights: Float64Array, spare?: Float64Array): number {
  spare?.set(weights);
  const half = 0.4999999999 * sumOf(weights);
  return weightedSelect(spare ? values : values.slice(), spare ?? weights.slice(), values.length, half);
}

export function sumOf(values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}
