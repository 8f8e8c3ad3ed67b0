// Products with a tall matrix Z that stays in the heap. Its rows come in fours. With an odd stride a vector
// reaches into the next row, so θ ends in a spare 0 and each output in a spare place.
import {
  abs,
  add,
  address,
  float,
  get,
  int,
  LANES,
  load,
  max,
  min,
  mul,
  set,
  splat,
  store,
  sub,
  sumLanes,
} from '@predictors/core/lanes';

/** out = Z·θ. */
export function multiplyRows(out: address, z: address, rows: int, stride: int, theta: address): void {
  const bytes = stride * 8;
  for (let i = 0; i < rows; i += 4) {
    let a = splat(0.0);
    let b = a;
    let c = a;
    let d = a;
    for (let j = 0; j < bytes; j += LANES * 8) {
      const t = load(theta + j, 0);
      const at = z + j;
      a = add(a, mul(t, load(at, 0)));
      b = add(b, mul(t, load(at + bytes, 0)));
      c = add(c, mul(t, load(at + 2 * bytes, 0)));
      d = add(d, mul(t, load(at + 3 * bytes, 0)));
    }
    set(out, 0, sumLanes(a));
    set(out, 1, sumLanes(b));
    set(out, 2, sumLanes(c));
    set(out, 3, sumLanes(d));
    out += 32;
    z += 4 * bytes;
  }
}

/** out += Zᵀ·factors. It gives Σ|factors|. */
export function addRows(out: address, z: address, rows: int, stride: int, factors: address): float {
  let sizes = splat(0.0);
  for (let i = 0; i < rows; i += 4) {
    for (let k = 0; k < 4; k += LANES) sizes = add(sizes, abs(load(factors, k)));
    addFour(out, z, stride, stride, get(factors, 0), get(factors, 1), get(factors, 2), get(factors, 3));
    factors += 32;
    z += stride * 32;
  }
  return sumLanes(sizes);
}

/** Adds the lower triangle of Zᵀ·diag(factors)·Z to `out`, whose stride is Z's. */
export function addGram(out: address, z: address, rows: int, stride: int, factors: address): void {
  for (let i = 0; i < rows; i += 4) {
    for (let j = 0; j < stride; j++) {
      const a = get(factors, 0) * get(z, j);
      const b = get(factors, 1) * get(z, j + stride);
      const c = get(factors, 2) * get(z, j + 2 * stride);
      addFour(out + j * stride * 8, z, stride, j + 1, a, b, c, get(factors, 3) * get(z, j + 3 * stride));
    }
    factors += 32;
    z += stride * 32;
  }
}

/** The weighted loss whose derivative is `bend`·r, clipped to [low, high]. Its weighted derivatives go to `factors`. */
export function clippedLoss(
  factors: address,
  fitted: address,
  y: address,
  weights: address,
  rows: int,
  bend: float,
  low: float,
  high: float,
): float {
  let sum = splat(0.0);
  const half = splat(0.5 / bend);
  for (let i = 0; i < rows; i += LANES) {
    const r = sub(load(y, i), load(fitted, i));
    const slope = min(max(mul(r, splat(bend)), splat(low)), splat(high));
    const factor = mul(slope, load(weights, i));
    store(factors, i, factor);
    sum = add(sum, mul(factor, sub(r, mul(slope, half))));
  }
  return sumLanes(sum);
}

/** @inline */
function addFour(out: address, z: address, stride: int, cols: int, a: float, b: float, c: float, d: float): void {
  const bytes = stride * 8;
  for (const end = out + cols * 8; out < end; out += LANES * 8) {
    const first = add(mul(splat(a), load(z, 0)), mul(splat(b), load(z + bytes, 0)));
    const second = add(mul(splat(c), load(z + 2 * bytes, 0)), mul(splat(d), load(z + 3 * bytes, 0)));
    store(out, 0, add(load(out, 0), add(first, second)));
    z += LANES * 8;
  }
}
