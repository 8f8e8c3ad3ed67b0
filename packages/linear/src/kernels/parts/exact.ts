import { add, sub, Vec } from '@predictors/core/lanes';

// What rounding took from sum = a + b, by Knuth's two-sum.
/** @inline */
export function sumError(a: Vec, b: Vec, sum: Vec): Vec {
  const fromB = sub(sum, a);
  return add(sub(a, sub(sum, fromB)), sub(b, fromB));
}
