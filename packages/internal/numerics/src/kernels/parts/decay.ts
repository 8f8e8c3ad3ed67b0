import {
  add,
  address,
  div,
  float,
  int,
  keep,
  LANES,
  lessOrEqual,
  load,
  max,
  mul,
  oneIf,
  pow2,
  ROUNDER,
  splat,
  store,
  sub,
} from '@predictors/core/lanes';

/**
 * For each x of `from`, between `start` and `end`, writes 2 to the power (origin − x) · scale, or 0 if x is beyond
 * `limit`. No x may be below `origin`. The power stops at −1021, and the result is within two units in the last place.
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
  const rounder = splat(zero + ROUNDER);
  // odd / even interpolates tanh(f · ln 2 / 2) at Chebyshev points of |f| ≤ ½.
  const odd5 = splat(zero + 0.023093349188131034);
  const odd3 = splat(zero + 20.202065112551868);
  const odd1 = splat(zero + 1513.9067362498347);
  const even2 = splat(zero + 233.18420261756);
  const even0 = splat(zero + 4368.211481512065);
  const origins = splat(origin);
  const scales = splat(scale);
  const limits = splat(limit);
  for (let at = start * 8; at < end * 8; at += LANES * 8) {
    const x = load(from + at, 0);
    const power = max(mul(sub(origins, x), scales), least);
    const rounded = add(power, rounder);
    const f = sub(power, sub(rounded, rounder));
    const z = mul(f, f);
    const odd = mul(f, add(mul(z, add(mul(z, odd5), odd3)), odd1));
    const even = add(mul(z, add(z, even2)), even0);
    store(to + at, 0, keep(lessOrEqual(x, limits), mul(div(add(even, odd), sub(even, odd)), pow2(rounded))));
  }
}
