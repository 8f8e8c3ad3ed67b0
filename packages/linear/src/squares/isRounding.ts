/** A column such as 0.3, 0.1 + 0.2 is constant: standardising would turn its rounding error into a signal. */
export function isRounding(variance: number, mean: number): boolean {
  return variance <= (2e-15 * mean) ** 2;
}
