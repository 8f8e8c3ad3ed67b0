import {
  address,
  addSquaredGaps,
  greaterBits,
  int,
  LANES32,
  loadInts,
  loadSplatInt,
  lowestBit,
  setInt,
  splatInt,
} from '@predictors/core/lanes';

/**
 * Lists the rows from `start` up to `end` whose codes are within the squared distance `limit` of the query's, and
 * gives their number. It stops once it has 16, so that the caller can lower the limit. `work` has room for a list of
 * 32, and then the query's codes. `codes` come in blocks of 16 rows, which hold one pair of columns after another.
 */
export function screen(codes: address, work: address, pairs: int, start: int, end: int, limit: int): int {
  const most = splatInt(limit);
  const last = work + 128 + 4 * pairs;
  let count = 0;
  for (let first = start & ~15; first < end && count < 16; first += 4 * LANES32) {
    let at = codes + ((first & ~15) * pairs + (first & 15)) * 4;
    let a = splatInt(0);
    let b = a;
    let c = a;
    let d = a;
    for (let pair = work + 128; pair < last; pair += 4, at += 64) {
      const q = loadSplatInt(pair, 0);
      a = addSquaredGaps(a, loadInts(at, 0), q);
      b = addSquaredGaps(b, loadInts(at, LANES32), q);
      c = addSquaredGaps(c, loadInts(at, 2 * LANES32), q);
      d = addSquaredGaps(d, loadInts(at, 3 * LANES32), q);
    }
    const far =
      greaterBits(a, most) |
      (greaterBits(b, most) << LANES32) |
      (greaterBits(c, most) << (2 * LANES32)) |
      (greaterBits(d, most) << (3 * LANES32));
    for (let near = far ^ ((1 << (4 * LANES32)) - 1); near !== 0; near &= near - 1) {
      const row = first + lowestBit(near);
      if (row >= start && row < end) setInt(work, count++, row);
    }
  }
  return count;
}
