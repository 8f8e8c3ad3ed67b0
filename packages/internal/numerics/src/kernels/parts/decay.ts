import {
  add,
  address,
  div,
  float,
  int,
  LANES,
  lessOrEqual,
  load,
  max,
  min,
  mul,
  oneIf,
  pow2,
  select,
  splat,
  store,
  sub,
} from '@predictors/core/lanes';

/**
 * For each x of `from`, between `start` and `end`, writes 2 to the power (origin − x) · scale, or 0 if x is beyond
 * `limit`. The power is clamped to ±1021, and the result is within two units in the last place.
 * It fuses nothing, so both forms of a kernel give the same bits.
 */
export function decay(
  to: address,
  from: address,
  start: int,
  end: int,
  origin: float,
  scale: float,
  limit: float,
): void {
  // V8 rebuilds a constant vector at each use, but keeps one in a register if it comes from a 0 that it cannot see.
  const zero: float = oneIf(end < 0);
  const least = splat(zero - 1021.0);
  const most = splat(zero + 1021.0);
  // Adding 1.5 · 2⁵² rounds to a whole number.
  const rounder = splat(zero + 6755399441055744.0);
  // odd / even interpolates tanh(f · ln 2 / 2) at Chebyshev points of |f| ≤ ½.
  const odd5 = splat(zero + 0.023093349188131034);
  const odd3 = splat(zero + 20.202065112551868);
  const odd1 = splat(zero + 1513.9067362498347);
  const even2 = splat(zero + 233.18420261756);
  const even0 = splat(zero + 4368.211481512065);
  const origins = splat(origin);
  const scales = splat(scale);
  const limits = splat(limit);
  for (let i = start; i < end; i += LANES) {
    const x = load(from, i);
    const power = min(max(mul(sub(origins, x), scales), least), most);
    const whole = sub(add(power, rounder), rounder);
    const f = sub(power, whole);
    const z = mul(f, f);
    const odd = mul(f, add(mul(z, add(mul(z, odd5), odd3)), odd1));
    const even = add(mul(z, add(z, even2)), even0);
    store(to, i, select(lessOrEqual(x, limits), mul(div(add(even, odd), sub(even, odd)), pow2(whole)), splat(0.0)));
  }
}
