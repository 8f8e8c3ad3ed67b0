// Power sums in double-double arithmetic (Dekker). A block holds four lists, `LIST` doubles apart:
// a factor is (value, its high half, its low half, what rounding left out), and a term is (high, low).
import { add, address, float, highHalf, int, LANES, load, mul, splat, store, sub, Vec } from '@predictors/core/lanes';
import { sumError } from './parts/exact';

const LIST: int = 256;

/** Turns the values of a block into the factor (value − centre) · scale, exactly. `scale` is a power of 2. */
export function prepareFactor(factor: address, count: int, centre: float, scale: float): void {
  for (let i = 0; i < count; i += LANES) {
    const given = load(factor, i);
    const difference = add(given, splat(-centre));
    const value = mul(difference, splat(scale));
    // Rounded to nearest, so that both halves have 26 bits and multiply any other half exactly.
    const spread = mul(value, splat(134217729.0));
    const high = sub(spread, sub(spread, value));
    store(factor, i, value);
    store(factor, i + LIST, high);
    store(factor, i + 2 * LIST, sub(value, high));
    store(factor, i + 3 * LIST, mul(sumError(given, splat(-centre), difference), splat(scale)));
  }
}

/** Writes term · factor to `product`, and adds it to `sum`, which has two places for highs and two for lows. */
export function multiplyAndSum(sum: address, product: address, term: address, factor: address, count: int): void {
  let total = load(sum, 0);
  let totalLow = load(sum, 2);
  for (let at = 0; at < 8 * count; at += 8 * LANES) {
    const a = load(term + at, 0);
    const b = load(factor + at, 0);
    const aHigh = highHalf(a);
    const aLow = sub(a, aHigh);
    const bHigh = load(factor + at, LIST);
    const bLow = load(factor + at, 2 * LIST);
    const high = mul(a, b);
    const rounding = add(add(add(sub(mul(aHigh, bHigh), high), mul(aLow, bHigh)), mul(aHigh, bLow)), mul(aLow, bLow));
    const low = add(rounding, add(mul(load(term + at, LIST), b), mul(a, load(factor + at, 3 * LIST))));
    store(product + at, 0, high);
    store(product + at, LIST, low);
    const next = add(total, high);
    totalLow = add(totalLow, add(sumError(total, high, next), low));
    total = next;
  }
  settle(sum, total, totalLow);
}

/**
 * The same to 23 digits instead of 31, in half the operations, for numbers up to about 1. Only the high halves are
 * multiplied exactly, and a running sum that starts far above them shows what it loses by one subtraction.
 */
export function multiplyAndSumQuickly(
  sum: address,
  product: address,
  term: address,
  factor: address,
  count: int,
): void {
  const bias = splat(4096.0);
  let total = bias;
  let totalLow = load(sum, 2);
  for (let at = 0; at < 8 * count; at += 8 * LANES) {
    const a = load(term + at, 0);
    const aHigh = highHalf(a);
    const high = mul(aHigh, load(factor + at, LIST));
    const bRest = add(load(factor + at, 2 * LIST), load(factor + at, 3 * LIST));
    const low = add(mul(aHigh, bRest), mul(add(sub(a, aHigh), load(term + at, LIST)), load(factor + at, 0)));
    store(product + at, 0, high);
    store(product + at, LIST, low);
    const next = add(total, high);
    totalLow = add(totalLow, add(sub(high, sub(next, total)), low));
    total = next;
  }
  const gained = sub(total, bias);
  total = add(load(sum, 0), gained);
  settle(sum, total, add(totalLow, sumError(load(sum, 0), gained, total)));
}

function settle(sum: address, total: Vec, totalLow: Vec): void {
  const settled = add(total, totalLow);
  store(sum, 0, settled);
  store(sum, 2, sumError(total, totalLow, settled));
}
