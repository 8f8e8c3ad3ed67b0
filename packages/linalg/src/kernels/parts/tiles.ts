import { add, address, int, LANES, load, loadSplat, mulAdd, splat, store, Vec } from '@predictors/core/lanes';

/**
 * Adds four rows of A times `cols` packed columns to four rows of C. It always touches whole tiles,
 * adding zeros past the edges, so C needs three spare rows and four more doubles after it.
 * Steps count doubles.
 */
/** @inline */
export function addTilesOf(
  c: address,
  stride: int,
  rows: address,
  rowStep: int,
  colStep: int,
  columns: address,
  cols: int,
  depth: int,
): void {
  const step = colStep * 8;
  const end = rows + depth * step;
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
    // A pointer for each row, or V8 multiplies the steps out again in every turn.
    let a1 = rows + rowStep * 8;
    let a2 = a1 + rowStep * 8;
    let a3 = a2 + rowStep * 8;
    for (let a0 = rows; a0 < end; a0 += step, a1 += step, a2 += step, a3 += step) {
      const b0 = load(b, 0);
      const b1 = load(b, LANES);
      let x = loadSplat(a0, 0);
      s00 = mulAdd(x, b0, s00);
      s01 = mulAdd(x, b1, s01);
      x = loadSplat(a1, 0);
      s10 = mulAdd(x, b0, s10);
      s11 = mulAdd(x, b1, s11);
      x = loadSplat(a2, 0);
      s20 = mulAdd(x, b0, s20);
      s21 = mulAdd(x, b1, s21);
      x = loadSplat(a3, 0);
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
