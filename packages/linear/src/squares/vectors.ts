// Short vectors are plain arrays here: a typed array costs more to allocate than a small fit does to solve.

/** For numbers, use `vector`: lists made in one place share a layout, and this one's boxes each number. */
export function tabulate<Item>(length: number, entry: (index: number) => Item): Item[] {
  const list: Item[] = [];
  for (let i = 0; i < length; i++) list.push(entry(i));
  return list;
}

export function vector(length: number, entry: (index: number) => number): number[] {
  const list = zeroVector(length);
  for (let i = 0; i < length; i++) list[i] = entry(i);
  return list;
}

export function zeroVector(length: number): number[] {
  // Starting from a fraction keeps the engine from storing the list as integers and converting it later.
  const list = [0.5];
  for (let i = 0; i < length; i++) list[i] = 0;
  return length ? list : [];
}

/** Over the length of `a`. */
export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Adds `factor` times `other`, which may be shorter. */
export function addMultiple(list: number[], factor: number, other: readonly number[]): void {
  for (let i = 0; i < other.length; i++) list[i] += factor * other[i];
}
