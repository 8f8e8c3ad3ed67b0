import { add, div, max, min, mul, pow2, splat, sub, Vec } from '@predictors/core/lanes';

/**
 * 2ˣ within two units in the last place, for x clamped to ±1021. For eˣ, fold log₂e into the scale of x.
 * It fuses nothing, so both forms of a kernel give the same bits.
 */
/** @inline */
export function exp2(exponent: Vec): Vec {
  const x = min(max(exponent, splat(-1021.0)), splat(1021.0));
  // Adding 1.5 · 2⁵² rounds to a whole number.
  const whole = sub(add(x, splat(6755399441055744.0)), splat(6755399441055744.0));
  const f = sub(x, whole);
  const z = mul(f, f);
  // odd / even interpolates tanh(f · ln 2 / 2) at Chebyshev points of |f| ≤ ½.
  const inner = add(mul(z, splat(0.023093349188131034)), splat(20.202065112551868));
  const odd = mul(f, add(mul(z, inner), splat(1513.9067362498347)));
  const even = add(mul(z, add(z, splat(233.18420261756))), splat(4368.211481512065));
  return mul(div(add(even, odd), sub(even, odd)), pow2(whole));
}
