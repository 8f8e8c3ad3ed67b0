/** The k-th smallest, from 1, of the first `count` values, which it overwrites. `pivot` is a guess at it. */
export function kthSmallest(values: Float64Array, count: number, k: number, pivot: number): number {
  for (let turn = 0; ; turn += 0.618034) {
    let below = 0;
    let above = 0;
    // No branch depends on a value, which the processor could not foresee.
    for (let i = 0; i < count; i++) {
      below += +(values[i] < pivot);
      above += +(values[i] > pivot);
    }
    const side = k <= below ? -1 : 1;
    if (k > below) k -= count - above;
    if (k <= 0) return pivot;
    let kept = 0;
    for (let i = 0; i < count; i++) kept += +((values[kept] = values[i]) * side > pivot * side);
    count = kept;
    pivot = values[Math.floor((turn % 1) * count)];
  }
}
