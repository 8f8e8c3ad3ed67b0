// Operations on n contiguous doubles.
import {
  abs,
  add,
  address,
  float,
  get,
  int,
  LANES,
  load,
  magnitude,
  max,
  maxLanes,
  mul,
  set,
  splat,
  store,
  sumLanes,
} from '@predictors/core/lanes';

export function dot(x: address, y: address, n: int): float {
  // Halving keeps the error of a long sum small. In one run, equal terms round alike and hide a dependent column.
  if (n > 256) {
    const half = (n >> 3) << 2;
    return dot(x, y, half) + dot(x + 8 * half, y + 8 * half, n - half);
  }
  let first = splat(0.0);
  let second = first;
  for (; n >= 2 * LANES; n -= 2 * LANES) {
    first = add(first, mul(load(x, 0), load(y, 0)));
    second = add(second, mul(load(x, LANES), load(y, LANES)));
    x += 16 * LANES;
    y += 16 * LANES;
  }
  if (n >= LANES) first = add(first, mul(load(x, 0), load(y, 0)));
  const sum = sumLanes(add(first, second));
  return n & (LANES - 1) ? sum + get(x, n - 1) * get(y, n - 1) : sum;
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
  if (n >= LANES) store(y, 0, add(load(y, 0), mul(factors, load(x, 0))));
  if (n & (LANES - 1)) set(y, n - 1, get(y, n - 1) + factor * get(x, n - 1));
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

export function largestIn(x: address, n: int): float {
  let sizes = splat(magnitude(get(x, n - 1)));
  for (let i = 0; i + LANES <= n; i += LANES) sizes = max(sizes, abs(load(x, i)));
  return maxLanes(sizes);
}

export function scaleLine(x: address, n: int, factor: float): void {
  let i = 0;
  for (; i + LANES <= n; i += LANES) store(x, i, mul(load(x, i), splat(factor)));
  if (i < n) set(x, i, get(x, i) * factor);
}
