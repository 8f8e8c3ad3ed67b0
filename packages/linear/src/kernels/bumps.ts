import {
  add,
  address,
  float,
  get,
  int,
  LANES,
  load,
  loadSplat,
  max,
  mul,
  splat,
  store,
  sub,
} from '@predictors/core/lanes';
import { exp2 } from '@predictors/numerics/kernels/parts/exp2';

/**
 * Writes 2^(rate·‖x − c‖²) for `count` centres c, and up to three past them. Each of their `cols` columns is a line,
 * and the lines are `stride` doubles apart.
 */
export function bumps(
  out: address,
  x: address,
  centers: address,
  count: int,
  stride: int,
  cols: int,
  rate: float,
): void {
  for (let i = 0; i < count; i += 2 * LANES) {
    let first = splat(0.0);
    let second = first;
    let line = centers + 8 * i;
    for (let j = 0; j < cols; j++) {
      const a = sub(load(line, 0), loadSplat(x, j));
      const b = sub(load(line, LANES), loadSplat(x, j));
      first = add(first, mul(a, a));
      second = add(second, mul(b, b));
      line += 8 * stride;
    }
    store(out, i, first);
    store(out, i + LANES, second);
  }
  // The floor keeps products of bumps clear of subnormal numbers, which are slow.
  for (let i = 0; i < count; i += LANES) store(out, i, exp2(max(mul(load(out, i), splat(rate)), splat(-200.0))));
}

/** Σab over an even count, in an order that does not depend on the number of lanes. */
export function sumProducts(a: address, b: address, count: int): float {
  let even = 0.0;
  let odd = 0.0;
  for (let i = 0; i < count; i += 2) {
    even += get(a, i) * get(b, i);
    odd += get(a, i + 1) * get(b, i + 1);
  }
  return even + odd;
}
