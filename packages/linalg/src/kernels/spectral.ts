// The inner loops of the eigenvalue and singular value decompositions.
import {
  add,
  address,
  get,
  int,
  LANES,
  load,
  loadSplat,
  mul,
  mulAdd,
  set,
  splat,
  store,
  sub,
  sumLanes,
  toInt,
  Vec,
} from '@predictors/core/lanes';

/** A −= v wᵀ + w vᵀ and then p += A u, in one pass over the upper triangle of a symmetric n × n matrix. */
export function updateAndMultiply(
  a: address,
  stride: int,
  n: int,
  v: address,
  w: address,
  u: address,
  p: address,
): void {
  for (let i = 0; i < n; i++) {
    const vi = -get(v, i);
    const wi = -get(w, i);
    const ui = get(u, i);
    const vs = splat(vi);
    const ws = splat(wi);
    const us = splat(ui);
    let sums = splat(0.0);
    let j = n;
    while (j - LANES > i) {
      j -= LANES;
      const entries = mulAdd(vs, load(w, j), mulAdd(ws, load(v, j), load(a, j)));
      store(a, j, entries);
      store(p, j, mulAdd(us, entries, load(p, j)));
      sums = mulAdd(entries, load(u, j), sums);
    }
    let sum = sumLanes(sums);
    while (j > i) {
      j--;
      const entry = get(a, j) + vi * get(w, j) + wi * get(v, j);
      set(a, j, entry);
      sum += entry * get(u, j);
      set(p, j, get(p, j) + (j > i ? ui * entry : sum));
    }
    a += stride * 8;
  }
}

/**
 * Applies logged sweeps of plane rotations to a strip of rows eight wide, which stays in the cache throughout.
 * A sweep is its first row and its length, and then a cosine and a sine for each pair of neighbouring rows.
 */
export function rotateStrip(strip: address, stride: int, log: address, end: address): void {
  for (let lane = 0; lane < 8; lane += 4 * LANES) {
    for (let at = log; at < end; ) {
      let row = strip + (toInt(get(at, 0)) * stride + lane) * 8;
      const last = at + toInt(get(at, 1)) * 16;
      let x0 = load(row, 0);
      let x1 = load(row, LANES);
      let x2 = load(row, 2 * LANES);
      let x3 = load(row, 3 * LANES);
      for (at += 16; at <= last; at += 16) {
        const c = loadSplat(at, 0);
        const s = loadSplat(at, 1);
        const next = row + stride * 8;
        x0 = rotate(row, next, 0, x0, c, s);
        x1 = rotate(row, next, LANES, x1, c, s);
        x2 = rotate(row, next, 2 * LANES, x2, c, s);
        x3 = rotate(row, next, 3 * LANES, x3, c, s);
        row = next;
      }
      store(row, 0, x0);
      store(row, LANES, x1);
      store(row, 2 * LANES, x2);
      store(row, 3 * LANES, x3);
    }
  }
}

/** @inline */
function rotate(row: address, next: address, j: int, x: Vec, c: Vec, s: Vec): Vec {
  const y = load(next, j);
  store(row, j, add(mul(c, x), mul(s, y)));
  return sub(mul(c, y), mul(s, x));
}
