// No branch here depends on a value, which the processor could not foresee.

/** Copies those of a range of values that are at most `bound`, and gives their number. */
export function copyUpTo(values: Float64Array, start: number, end: number, bound: number, into: Float64Array): number {
  let count = 0;
  for (let i = start; i < end; i++) {
    into[count] = values[i];
    count += +(values[i] <= bound);
  }
  return count;
}

/** The k-th smallest, from 1, of the first `count` values, which it overwrites. */
export function kthSmallest(values: Float64Array, count: number, k: number): number {
  for (let turn = 0.3; ; turn += 0.618034) {
    const pivot = values[Math.floor((turn % 1) * count)];
    // Smaller values move to the front, and equal ones are counted.
    let below = 0;
    let equal = 0;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      values[i] = values[below];
      values[below] = value;
      below += +(value < pivot);
      equal += +(value === pivot);
    }
    if (k <= below) count = below;
    else if (k <= below + equal) return pivot;
    else {
      k -= below + equal;
      let above = 0;
      for (let i = below; i < count; i++) {
        values[above] = values[i];
        above += +(values[i] > pivot);
      }
      count = above;
    }
  }
}
