import { address, float, get, int } from '@predictors/core/lanes';

export { bumps } from '@predictors/numerics/kernels/parts/bumps';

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
