/** The indices of `keys`, from the largest key down. Ties keep their order. */
export function descendingOrder(keys: ArrayLike<number>): number[] {
  const order: number[] = [];
  // Insertion is the quickest sort for a few keys, and for many its cost is lost in a factorisation's.
  for (let i = 0; i < keys.length; i++) {
    let j = i;
    for (; j && keys[order[j - 1]] < keys[i]; j--) order[j] = order[j - 1];
    order[j] = i;
  }
  return order;
}

/** Exchanges two runs of `count` numbers. */
export function swap(data: Float64Array | number[], a: number, b: number, count = 1, step = 1): void {
  if (a === b) return;
  for (let i = 0; i < count; i++, a += step, b += step) {
    const held = data[a];
    data[a] = data[b];
    data[b] = held;
  }
}
