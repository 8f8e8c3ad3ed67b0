/** The leading 26 bits, so that the product of two such halves is exact (Veltkamp). */
export function highHalf(x: number): number {
  const spread = x * 134217729;
  return spread - (spread - x);
}

/** What rounding takes from a + b (Knuth). */
export function sumError(a: number, b: number): number {
  const sum = a + b;
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}
