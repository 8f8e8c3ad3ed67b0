/** The dot product of y with as many numbers of x, from `from` on. Four sums keep the adder busy. */
export function sumOfProducts(x: Float64Array, from: number, y: Float64Array): number {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = 0;
  // A typed array's length has 64 bits. Keeping every index to 32 spares conversions and overflow checks.
  for (const end = y.length & ~3; i < end; i = (i + 4) | 0, from = (from + 4) | 0) {
    s0 += x[from] * y[i];
    s1 += x[(from + 1) | 0] * y[(i + 1) | 0];
    s2 += x[(from + 2) | 0] * y[(i + 2) | 0];
    s3 += x[(from + 3) | 0] * y[(i + 3) | 0];
  }
  for (; i < y.length; i++) s0 += x[from++] * y[i];
  return s0 + s1 + (s2 + s3);
}
