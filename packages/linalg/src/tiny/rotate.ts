/** Turns the runs of `count` numbers at a and at b by the angle whose cosine is c and whose sine is s. */
export function rotate(data: Float64Array, a: number, b: number, count: number, c: number, s: number, step = 1): void {
  for (let i = 0; i < count; i++, a += step, b += step) {
    const x = data[a];
    const y = data[b];
    data[a] = c * x + s * y;
    data[b] = c * y - s * x;
  }
}
