import { address, get, int, LANES, load, loadSplat, mulAdd, store, toInt } from '@predictors/core/lanes';

/**
 * Applies logged sweeps of plane rotations to a strip of rows eight wide, which stays in the cache throughout.
 * A sweep is its first row and its length, and then for each pair of neighbouring rows how much of the
 * other each one gains.
 */
export function rotateStrip(strip: address, stride: int, log: address, end: address): void {
  for (let lane = 0; lane < 8; lane += 4 * LANES) {
    for (let at = log; at < end;) {
      let row = strip + (toInt(get(at, 0)) * stride + lane) * 8;
      const last = at + toInt(get(at, 1)) * 16;
      let x0 = load(row, 0);
      let x1 = load(row, LANES);
      let x2 = load(row, 2 * LANES);
      let x3 = load(row, 3 * LANES);
      for (at += 16; at <= last; at += 16) {
        const up = loadSplat(at, 0);
        const down = loadSplat(at, 1);
        const next = row + stride * 8;
        const y0 = load(next, 0);
        const y1 = load(next, LANES);
        const y2 = load(next, 2 * LANES);
        const y3 = load(next, 3 * LANES);
        store(row, 0, mulAdd(up, y0, x0));
        store(row, LANES, mulAdd(up, y1, x1));
        store(row, 2 * LANES, mulAdd(up, y2, x2));
        store(row, 3 * LANES, mulAdd(up, y3, x3));
        x0 = mulAdd(down, x0, y0);
        x1 = mulAdd(down, x1, y1);
        x2 = mulAdd(down, x2, y2);
        x3 = mulAdd(down, x3, y3);
        row = next;
      }
      store(row, 0, x0);
      store(row, LANES, x1);
      store(row, 2 * LANES, x2);
      store(row, 3 * LANES, x3);
    }
  }
}
