/** Writes the dot products of y with four rows of x from `row` on, which share each reading of y. */
export function dotRows(sums: Float64Array, x: Float64Array, y: Float64Array, row: number): void {
  const n = y.length | 0;
  // The last row stands in for those past the end, whose sums a typed array ignores.
  const last = (x.length - n) | 0;
  const a = row * n;
  const b = Math.min(a + n, last);
  const c = Math.min(b + n, last);
  const d = Math.min(c + n, last);
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  for (let k = 0; k < n; k++) {
    const factor = y[k];
    s0 += x[(a + k) | 0] * factor;
    s1 += x[(b + k) | 0] * factor;
    s2 += x[(c + k) | 0] * factor;
    s3 += x[(d + k) | 0] * factor;
  }
  sums[row] = s0;
  sums[row + 1] = s1;
  sums[row + 2] = s2;
  sums[row + 3] = s3;
}
