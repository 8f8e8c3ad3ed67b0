import { highHalf, sumError } from '../squares/exact';

/** A number of about 32 digits, as the sum of two doubles (Dekker, 1971). */
export type Doubled = readonly [high: number, low: number];

/** c + a · b */
export function addProduct(c: Doubled, a: Doubled, b: Doubled): Doubled {
  const product = a[0] * b[0];
  const aHigh = highHalf(a[0]);
  const bHigh = highHalf(b[0]);
  const aLow = a[0] - aHigh;
  const bLow = b[0] - bHigh;
  const rounding = aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
  const sum = c[0] + product;
  const low = sumError(c[0], product) + (c[1] + rounding + a[0] * b[1] + a[1] * b[0]);
  const high = sum + low;
  return [high, low - (high - sum)];
}

export function divide(a: Doubled, b: Doubled): Doubled {
  const first = a[0] / b[0];
  return [first, addProduct(a, [-first, 0], b)[0] / b[0]];
}

export function negate(a: Doubled): Doubled {
  return [-a[0], -a[1]];
}

/** Σ a[i] · b[i + offset] over the length of `a`. */
export function dotDoubled(a: readonly Doubled[], b: readonly Doubled[], offset = 0): Doubled {
  let sum: Doubled = [0, 0];
  for (let i = 0; i < a.length; i++) sum = addProduct(sum, a[i], b[i + offset]);
  return sum;
}
