import { createRandom, type Matrix } from '@predictors/core';

/** The weighted median of a column's values that are not NaN, or NaN if there are none. Quickselect: O(n). */
export function columnMedian({ rows, cols, data }: Matrix, column: number, given?: Float64Array): number {
  const values = new Float64Array(rows);
  const weights = new Float64Array(rows);
  let count = 0;
  let half = 0;
  for (let i = 0; i < rows; i++) {
    values[count] = data[i * cols + column];
    weights[count] = given ? given[i] : 1;
    if (!Number.isNaN(values[count])) half += weights[count++] / 2;
  }
  // So that weights such as 0.1 still split into exact halves.
  const rounding = half * 1e-10;
  const random = createRandom();
  // `low` has no more than half the weight at or under it, and `high` has more. The values between them are kept.
  let low = NaN;
  let high = NaN;
  let underLow = 0;
  while (count) {
    const pivot = values[Math.floor(random() * count)];
    let under = underLow;
    for (let i = 0; i < count; i++) under += weights[i] * +(values[i] <= pivot);
    const side = under > half + rounding ? -1 : 1;
    if (side < 0) high = pivot;
    else [low, underLow] = [pivot, under];
    let kept = 0;
    for (let i = 0; i < count; i++) {
      values[kept] = values[i];
      weights[kept] = weights[i];
      kept += +(side * values[i] > side * pivot);
    }
    count = kept;
  }
  return underLow < half - rounding ? high : low / 2 + high / 2;
}
