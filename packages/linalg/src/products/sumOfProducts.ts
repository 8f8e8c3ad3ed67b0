/** The dot product of y with as many numbers of x, from `from` on. Four sums keep the adder busy. */
export function sumOfProducts(x: Float64Array, from: number, y: Float64Array): number {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = 0;
  for (; i + 3 < y.length; i += 4, from += 4) {
    s0 += x[from] * y[i];
    s1 += x[from + 1] * y[i + 1];
    s2 += x[from + 2] * y[i + 2];
    s3 += x[from + 3] * y[i + 3];
  }
  for (; i < y.length; i++) s0 += x[from++] * y[i];
  return s0 + s1 + (s2 + s3);
}
