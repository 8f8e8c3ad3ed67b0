// A histogram holds, for each bin of each feature, the sums of gradients and of curvatures of a leaf's rows.
// A row's gradient is its curvature times its step. Curvatures at address 0 are all 1.
// Bins are stored four features to a word, so that one pass over the rows works in 16 KB, which the fastest cache holds.
import {
  addPair,
  address,
  copyBytes,
  float,
  get,
  getInt,
  getU8,
  int,
  oneIf,
  set,
  setInt,
} from '@predictors/core/lanes';

/** Adds `count` rows. `starts` holds each feature's offset in bytes, and `work` has 24 bytes a row. */
export function accumulate(
  histogram: address,
  starts: address,
  features: int,
  bins: address,
  stride: int,
  rows: address,
  count: int,
  steps: address,
  curvatures: address,
  work: address,
): void {
  for (let i = 0; i < count; i++) {
    const row = getInt(rows, i);
    const h = curvatures ? get(curvatures, row) : 1.0;
    set(work + i * 24, 0, h * get(steps, row));
    set(work + i * 24, 1, h);
  }
  for (let f = 0; f < features; f += 4) {
    const first = histogram + getInt(starts, f);
    const second = histogram + getInt(starts, f + 1);
    const third = histogram + getInt(starts, f + 2);
    const fourth = histogram + getInt(starts, f + 3);
    // Gathered first, so that a miss in the cache holds up no sum.
    for (let i = 0; i < count; i++) setInt(work + i * 24, 4, getInt(bins, getInt(rows, i)));
    for (let i = 0; i < count; i++) {
      const word = getInt(work + i * 24, 4);
      const g = get(work + i * 24, 0);
      const h = get(work + i * 24, 1);
      addPair(first + ((word << 4) & 4080), g, h);
      addPair(second + ((word >> 4) & 4080), g, h);
      addPair(third + ((word >> 12) & 4080), g, h);
      addPair(fourth + ((word >> 20) & 4080), g, h);
    }
    bins += stride * 4;
  }
}

/** Adds `times` another histogram, less what taking `value` from each of that one's steps removes. */
export function combine(to: address, from: address, bytes: int, times: float, value: float): void {
  for (let at = 0; at < bytes; at += 16) {
    const h = get(from + at, 1);
    addPair(to + at, times * get(from + at, 0) - value * h, times * h);
  }
}

/**
 * Looks for a split that scores above `best[0]`, where the left side is bins `from` to some bin or, unless `running`,
 * one bin alone. Returns that bin, or −1, and writes the score and the left side's sums to `best`.
 * `counts` is a histogram whose curvatures are all 1. A `direction` of ±1 allows only a rise or a fall.
 */
export function scan(
  histogram: address,
  counts: address,
  from: int,
  end: int,
  running: int,
  direction: float,
  gradient: float,
  curvature: float,
  rows: float,
  fewest: float,
  lambda: float,
  best: address,
): int {
  let score = get(best, 0);
  let found = -1;
  let g = 0.0;
  let h = lambda;
  let count = 0.0;
  for (let bin = from; bin < end; bin++) {
    if (!running) {
      g = 0.0;
      h = lambda;
      count = 0.0;
    }
    g += get(histogram + bin * 16, 0);
    h += get(histogram + bin * 16, 1);
    count += get(counts + bin * 16, 1);
    const restG = gradient - g;
    const restH = curvature - h;
    const numerator = g * g * restH + restG * restG * h;
    if (numerator <= score * h * restH) continue;
    if (count >= fewest && rows - count >= fewest && direction * (restG * h - g * restH) >= 0.0 && h * restH > 0.0) {
      // The margin keeps the first of scores that differ only by rounding.
      score = (numerator / (h * restH)) * 1.000000000001;
      found = bin;
      set(best, 0, score);
      set(best, 1, g);
      set(best, 2, h - lambda);
    }
  }
  return found;
}

/** Moves rows whose bin is `from` to `from + span`, modulo 256, to the front, keeping order. Returns how many. */
export function partition(rows: address, count: int, bins: address, from: int, span: int, spare: address): int {
  let left = 0;
  for (let i = 0; i < count; i++) {
    const row = getInt(rows, i);
    const isLeft = oneIf(((getU8(bins, row * 4) - from) & 255) <= span);
    setInt(rows, left, row);
    setInt(spare, i - left, row);
    left += isLeft;
  }
  copyBytes(rows + left * 4, spare, (count - left) * 4);
  return left;
}

/** Takes `value` from the rows' steps, and returns their sum of curvature × step². */
export function shift(rows: address, count: int, steps: address, curvatures: address, value: float): float {
  let sum = 0.0;
  for (let i = 0; i < count; i++) {
    const row = getInt(rows, i);
    const step = get(steps, row) - value;
    sum += (curvatures ? get(curvatures, row) : 1.0) * step * step;
    set(steps, row, step);
  }
  return sum;
}
