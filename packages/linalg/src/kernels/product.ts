// The matrix product of Goto and van de Geijn: both factors are packed into panels four wide,
// so that the inner loop reads memory in order and keeps a tile of sums in registers.
import {
  add,
  address,
  float,
  get,
  int,
  LANES,
  load,
  loadSplat,
  mulAdd,
  set,
  splat,
  store,
  Vec,
} from '@predictors/core/lanes';

/** Packs `count` lines of `depth` numbers, times `scale`. Steps count doubles. The last panel is filled with zeros. */
export function pack(
  to: address,
  from: address,
  count: int,
  countStep: int,
  depth: int,
  depthStep: int,
  scale: float,
): void {
  for (let line = 0; line < count; line += 4) {
    let source = from + line * countStep * 8;
    for (let k = 0; k < depth; k++) {
      set(to, 0, scale * get(source, 0));
      set(to, 1, line + 1 < count ? scale * get(source, countStep) : 0.0);
      set(to, 2, line + 2 < count ? scale * get(source, 2 * countStep) : 0.0);
      set(to, 3, line + 3 < count ? scale * get(source, 3 * countStep) : 0.0);
      to += 32;
      source += depthStep * 8;
    }
  }
}

/**
 * Adds one packed panel times `cols` packed columns to four rows of C. It always touches whole tiles,
 * adding zeros past the edges, so C needs three spare rows and four more doubles after it.
 */
export function addTiles(c: address, stride: int, panel: address, columns: address, cols: int, depth: int): void {
  const end = panel + depth * 32;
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
    for (let a = panel; a < end; a += 32) {
      const b0 = load(b, 0);
      const b1 = load(b, LANES);
      let x = loadSplat(a, 0);
      s00 = mulAdd(x, b0, s00);
      s01 = mulAdd(x, b1, s01);
      x = loadSplat(a, 1);
      s10 = mulAdd(x, b0, s10);
      s11 = mulAdd(x, b1, s11);
      x = loadSplat(a, 2);
      s20 = mulAdd(x, b0, s20);
      s21 = mulAdd(x, b1, s21);
      x = loadSplat(a, 3);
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
