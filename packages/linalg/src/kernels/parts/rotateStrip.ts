import { add, address, get, int, LANES, load, loadSplat, mul, store, sub, toInt, Vec } from '@predictors/core/lanes';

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
