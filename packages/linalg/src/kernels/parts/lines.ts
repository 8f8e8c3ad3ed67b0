// Operations on n contiguous doubles.
import { add, address, float, get, int, LANES, load, mul, set, splat, store, sumLanes } from '@predictors/core/lanes';

export function dot(x: address, y: address, n: int): float {
  let first = splat(0.0);
  let second = first;
  for (; n >= 2 * LANES; n -= 2 * LANES) {
    first = add(first, mul(load(x, 0), load(y, 0)));
    second = add(second, mul(load(x, LANES), load(y, LANES)));
    x += 16 * LANES;
    y += 16 * LANES;
  }
  let sum = sumLanes(add(first, second));
  for (let i = 0; i < n; i++) sum += get(x, i) * get(y, i);
  return sum;
}

/** y += factor · x */
/** @inline */
export function addScaled(y: address, x: address, n: int, factor: float): void {
  const factors = splat(factor);
  for (; n >= 2 * LANES; n -= 2 * LANES) {
    store(y, 0, add(load(y, 0), mul(factors, load(x, 0))));
    store(y, LANES, add(load(y, LANES), mul(factors, load(x, LANES))));
    x += 16 * LANES;
    y += 16 * LANES;
  }
  for (let i = 0; i < n; i++) set(y, i, get(y, i) + factor * get(x, i));
}

/**
 * Adds line i at x, times sign · factors[i], to line i at y. Steps count doubles. With a `yStep` of 0 it is
 * a product with a vector, and with an `xStep` of 0 an update of rank one.
 */
export function addLines(
  y: address,
  yStep: int,
  x: address,
  xStep: int,
  count: int,
  n: int,
  factors: address,
  factorStep: int,
  sign: float,
): void {
  for (let i = 0; i < count; i++) {
    addScaled(y + 8 * i * yStep, x + 8 * i * xStep, n, sign * get(factors, i * factorStep));
  }
}

export function scaleLine(x: address, n: int, factor: float): void {
  let i = 0;
  for (; i + LANES <= n; i += LANES) store(x, i, mul(load(x, i), splat(factor)));
  if (i < n) set(x, i, get(x, i) * factor);
}
