import { add, address, int, LANES, load, loadCopied, mulAdd, splat, store, Vec } from '@predictors/core/lanes';

/**
 * Adds one packed panel times `cols` packed columns to four rows of C. It always touches whole tiles,
 * adding zeros past the edges, so C needs three spare rows and four more doubles after it.
 * Each number of the panel is there `copies` times, 1 or `LANES`.
 */
/** @inline */
export function addTilesOf(
  c: address,
  stride: int,
  panel: address,
  columns: address,
  cols: int,
  depth: int,
  copies: int,
): void {
  const end = panel + depth * 32 * copies;
  for (let j = 0; j < cols; j += 2 * LANES) {
    let b = columns + ((j & ~3) * depth + (j & 3)) * 8;
    let s00 = splat(0.0);
    let s01 = s00;
    let s10 = s00;
    let s11 = s00;
    let s20 = s00;
    let s21 = s00;
    let s30 = s00;
    let s31 = s00;
    for (let a = panel; a < end; a += 32 * copies) {
      const b0 = load(b, 0);
      const b1 = load(b, LANES);
      let x = loadCopied(a, 0, copies);
      s00 = mulAdd(x, b0, s00);
      s01 = mulAdd(x, b1, s01);
      x = loadCopied(a, 1, copies);
      s10 = mulAdd(x, b0, s10);
      s11 = mulAdd(x, b1, s11);
      x = loadCopied(a, 2, copies);
      s20 = mulAdd(x, b0, s20);
      s21 = mulAdd(x, b1, s21);
      x = loadCopied(a, 3, copies);
      s30 = mulAdd(x, b0, s30);
      s31 = mulAdd(x, b1, s31);
      b += 32;
    }
    addTo(c + j * 8, s00, s01);
    addTo(c + (j + stride) * 8, s10, s11);
    addTo(c + (j + 2 * stride) * 8, s20, s21);
    addTo(c + (j + 3 * stride) * 8, s30, s31);
  }
}

/** @inline */
function addTo(c: address, first: Vec, second: Vec): void {
  store(c, 0, add(load(c, 0), first));
  store(c, LANES, add(load(c, LANES), second));
}
