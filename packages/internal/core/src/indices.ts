/** 0, 1, ..., count − 1. */
export function indices(count: number): Int32Array {
  const list = new Int32Array(count);
  for (let i = 0; i < count; i++) list[i] = i;
  return list;
}
