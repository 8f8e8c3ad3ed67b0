import {
  address,
  addSquaredGaps,
  getInt,
  greaterBits,
  int,
  LANES32,
  loadInts,
  setInt,
  splatInt,
} from '@predictors/core/lanes';

/**
 * The first block of 16 rows, from `row` on, that has a row within `limit` of the query; or `end` and beyond.
 * A block holds each pair of columns for all of its rows. After the query goes a bit for each row that is too far.
 */
export function screen(codes: address, query: address, pairs: int, row: int, end: int, limit: int): int {
  const most = splatInt(limit);
  for (; row < end; row += 16) {
    let far = 0;
    for (let lane = 0; lane < 16; lane += 4 * LANES32) {
      let at = codes + (row * pairs + lane) * 4;
      let a = splatInt(0);
      let b = a;
      let c = a;
      let d = a;
      for (let pair = 0; pair < pairs; pair++, at += 64) {
        const q = splatInt(getInt(query, pair));
        a = addSquaredGaps(a, loadInts(at, 0), q);
        b = addSquaredGaps(b, loadInts(at, LANES32), q);
        c = addSquaredGaps(c, loadInts(at, 2 * LANES32), q);
        d = addSquaredGaps(d, loadInts(at, 3 * LANES32), q);
      }
      far |=
        (greaterBits(a, most) |
          (greaterBits(b, most) << LANES32) |
          (greaterBits(c, most) << (2 * LANES32)) |
          (greaterBits(d, most) << (3 * LANES32))) <<
        lane;
    }
    if (far < 65535) {
      setInt(query, pairs, far);
      break;
    }
  }
  return row;
}
