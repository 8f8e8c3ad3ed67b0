/** The indices of `keys`, from the largest key down. Ties keep their order. */
export function descendingOrder(keys: ArrayLike<number>): number[] {
  const order: number[] = [];
  for (let i = 0; i < keys.length; i++) order.push(i);
  return order.sort((a, b) => keys[b] - keys[a]);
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
