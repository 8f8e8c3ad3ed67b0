// Each feature has a list of rows in order of its values, and a node owns the same range of every list.
// A row's `terms` are its weight and then, for each target, its weighted distance from the node's mean.
import { address, copyBytes, float, get, getInt, getU8, int, set, setInt, setU8 } from '@predictors/core/lanes';

/** The rank of a missing value, which sorts last. */
export const MISSING_RANK: int = 0x7fffffff;

/** Fills the rows' terms. Writes their weight and each target's mean to `out`, and returns the scaled squared error. */
export function center(
  rows: address,
  count: int,
  Y: address,
  scales: address,
  targets: int,
  terms: address,
  out: address,
): float {
  let error = 0.0;
  for (let t = 0; t < targets; t++) {
    // Measured from one of its own values, a mean is exact for equal targets and accurate for large ones.
    const origin = get(Y, getInt(rows, 0) * targets + t);
    const scale = get(scales, t);
    let weight = 0.0;
    let sum = 0.0;
    for (let i = 0; i < count; i++) {
      const row = getInt(rows, i);
      const w = get(terms, row * (targets + 1));
      weight += w;
      sum += w * (get(Y, row * targets + t) - origin);
    }
    const shift = sum / weight;
    for (let i = 0; i < count; i++) {
      const row = getInt(rows, i);
      const r = (get(Y, row * targets + t) - origin - shift) * scale;
      const term = get(terms, row * (targets + 1)) * r;
      set(terms, row * (targets + 1) + t + 1, term);
      error += term * r;
    }
    set(out, 0, weight);
    set(out, t + 1, origin + shift);
  }
  return error;
}

/**
 * Finds the split that removes the most squared error, among the first `wanted` features of `order` that vary.
 * Returns the error removed, or −1. `found` gets the feature and the positions `from`, `to` and `missing` of its list:
 * one side is [from, to) with [missing, count). In a one-hot feature that is one category.
 */
export function search(
  lists: address,
  ranks: address,
  stride: int,
  count: int,
  order: address,
  features: int,
  wanted: int,
  oneHot: address,
  fewest: int,
  terms: address,
  targets: int,
  weight: float,
  sums: address,
  found: address,
): float {
  const step = (targets + 1) * 8;
  let best = -1.0;
  for (let k = 0; k < features && (wanted > 0 || best < 0.0); k++) {
    const feature = getInt(order, k);
    const rows = lists + feature * stride;
    const rank = ranks + feature * stride;
    if (!varies(rows, count, rank)) continue;
    wanted--;
    const byCategory = getU8(oneHot, feature);
    let present = count;
    while (getInt(rank, getInt(rows, present - 1)) === MISSING_RANK) present--;
    // A run of positions is scanned for each category, or else for each side that missing values may take.
    let from = 0;
    let missing = count;
    while (from < present) {
      let end = present;
      if (byCategory) {
        end = from + 1;
        while (end < count && getInt(rank, getInt(rows, end)) === getInt(rank, getInt(rows, from))) end++;
      }
      let w = 0.0;
      let sum = 0.0;
      for (let t = 2; t <= targets; t++) set(sums, t, 0.0);
      // Positions below 0 wrap round to the missing rows at the end.
      const first = from + missing - count;
      const last = first + count - fewest;
      for (let i = first; i < end && i < last; i++) {
        const term = terms + getInt(rows, i + (count & (i >> 31))) * step;
        w += get(term, 0);
        sum += get(term, 1);
        let square = sum * sum;
        for (let t = 2; t <= targets; t++) {
          const other = get(sums, t) + get(term, t);
          set(sums, t, other);
          square += other * other;
        }
        const product = w * (weight - w);
        if (square > best * product && i >= 0 && i + 1 - first >= fewest && weight - w > weight * 1e-14) {
          const own = getInt(rank, getInt(rows, i));
          if (own >= 0 && (i + 1 === count || own !== getInt(rank, getInt(rows, i + 1)))) {
            // The margin keeps the first of scores that differ only by rounding.
            best = (square / product) * 1.000000000001;
            setInt(found, 0, feature);
            setInt(found, 1, from);
            setInt(found, 2, i + 1);
            setInt(found, 3, missing);
          }
        }
      }
      if (byCategory || missing === present) from = end;
      else missing = present;
    }
  }
  return best * weight;
}

/** Sets the side of the rows at positions [from, to). */
export function mark(rows: address, from: int, to: int, sides: address, isLeft: int): void {
  for (let i = from; i < to; i++) setU8(sides, getInt(rows, i), isLeft);
}

/**
 * Moves the marked rows to the front of each list, keeping order. A feature that does not vary is left alone:
 * whichever of the node's rows a child then finds there, it sees that they do not vary.
 */
export function partition(
  lists: address,
  ranks: address,
  stride: int,
  count: int,
  from: int,
  to: int,
  sides: address,
  spare: address,
): void {
  for (let feature = from; feature < to; feature++) {
    const rows = lists + feature * stride;
    if (!varies(rows, count, ranks + feature * stride)) continue;
    let left = rows;
    let right = spare;
    for (let i = 0; i < count; i++) {
      const row = getInt(rows, i);
      const advance = getU8(sides, row) << 2;
      setInt(left, 0, row);
      setInt(right, 0, row);
      left += advance;
      right += 4 - advance;
    }
    if (count > 32) copyBytes(left, spare, right - spare);
    else for (let i = 0; spare + i < right; i += 4) setInt(left + i, 0, getInt(spare + i, 0));
  }
}

/** Copies the marked rows of a list, keeping order. It may write one place past them. */
export function select(to: address, rows: address, count: int, sides: address): void {
  for (let i = 0; i < count; i++) {
    const row = getInt(rows, i);
    setInt(to, 0, row);
    to += getU8(sides, row) << 2;
  }
}

/** @inline */
function varies(rows: address, count: int, rank: address): boolean {
  return getInt(rank, getInt(rows, 0)) !== getInt(rank, getInt(rows, count - 1));
}
