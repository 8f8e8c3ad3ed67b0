/** Fills `rows` with the row numbers in order of `values`, NaN last, by radix sort. `spare` is as long as `rows`. */
export function sortRows(values: Float64Array, rows: Int32Array, spare: Int32Array): void {
  const n = values.length;
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * n);
  const keys = new Int32Array(n);
  const bits = n > 4096 ? 11 : 8;
  const mask = (1 << bits) - 1;
  const starts = new Int32Array(mask + 2);
  let from = rows;
  let to = spare;
  for (let i = 0; i < n; i++) rows[i] = i;
  for (let half = 0; half < 2; half++) {
    // A double's bits sort as its value does once a negative one is inverted and a positive one has its sign set.
    for (let i = 0; i < n; i++) {
      keys[i] = Number.isNaN(values[i]) ? -1 : words[2 * i + half] ^ ((words[2 * i + 1] >> 31) | (half << 31));
    }
    for (let shift = 0; shift < 32; shift += bits) {
      starts.fill(0);
      for (let i = 0; i < n; i++) starts[((keys[i] >>> shift) & mask) + 1]++;
      if (starts.includes(n)) continue;
      for (let digit = 0; digit < mask; digit++) starts[digit + 1] += starts[digit];
      for (let i = 0; i < n; i++) to[starts[(keys[from[i]] >>> shift) & mask]++] = from[i];
      [from, to] = [to, from];
    }
  }
  rows.set(from);
}
