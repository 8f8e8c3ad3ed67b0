import { add, address, addSquare, int, LANES, load, loadSplat, splat, store, sub } from '@predictors/core/lanes';

/**
 * Like the product's `addTilesOf`, but it sums squared differences. Expanding the square into products
 * would be quicker, and would lose every digit for points that are close together and far from 0.
 */
export function addDistances(
  c: address,
  stride: int,
  rows: address,
  rowStep: int,
  colStep: int,
  columns: address,
  cols: int,
  depth: int,
): void {
  for (let j = 0; j < cols; j += LANES) {
    let b = columns + ((j & ~3) * depth + (j & 3)) * 8;
    let s0 = splat(0.0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let a = rows; a < rows + depth * colStep * 8; a += colStep * 8) {
      const y = load(b, 0);
      s0 = addSquare(s0, sub(loadSplat(a, 0), y));
      s1 = addSquare(s1, sub(loadSplat(a, rowStep), y));
      s2 = addSquare(s2, sub(loadSplat(a, 2 * rowStep), y));
      s3 = addSquare(s3, sub(loadSplat(a, 3 * rowStep), y));
      b += 32;
    }
    store(c, j, add(load(c, j), s0));
    store(c, j + stride, add(load(c, j + stride), s1));
    store(c, j + 2 * stride, add(load(c, j + 2 * stride), s2));
    store(c, j + 3 * stride, add(load(c, j + 3 * stride), s3));
  }
}
