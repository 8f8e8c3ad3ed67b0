import {
  add,
  address,
  div,
  get,
  int,
  LANES,
  load,
  loadSplat,
  max,
  mul,
  set,
  splat,
  store,
  sub,
  zeroBytes,
} from '@predictors/core/lanes';
import { addTiles } from '@predictors/linalg/kernels/product';

/**
 * Adds w·(r / (1 − w·h))² for each row, target and penalty to `errors`. Rows go four at a time through three
 * products: to their scores, from the scores to the fits, and from the squared scores to the leverages h.
 * `matrices` holds those three packed factors, each `width` deep. A row of `extras` is w, w / Σw and the centred y.
 */
export function addErrors(
  errors: address,
  x: address,
  extras: address,
  rows: int,
  cols: int,
  targets: int,
  grid: int,
  means: address,
  matrices: address,
  work: address,
): void {
  const width = (cols + 3) & ~3;
  const stride = width + (targets + 1) * grid;
  const squares = work + 32 * width;
  const out = squares + 32 * width;
  const toFits = matrices + 8 * width * width;
  for (let first = 0; first < rows; first += 4) {
    for (let r = 0; r < 4; r++) {
      const row = x + 8 * (first + r) * cols;
      for (let j = 0; j < cols; j++) set(work, 4 * j + r, get(row, j) - get(means, j));
    }
    zeroBytes(out, 32 * stride);
    addTiles(out, stride, work, matrices, width, width);
    for (let r = 0; r < 4; r++) {
      for (let k = 0; k < width; k++) {
        const score = get(out, r * stride + k);
        set(work, 4 * k + r, score);
        set(squares, 4 * k + r, score * score);
      }
    }
    addTiles(out + 8 * (width + grid), stride, work, toFits + 8 * width * grid, targets * grid, width);
    addTiles(out + 8 * width, stride, squares, toFits, grid, width);
    for (let r = 0; r < 4 && first + r < rows; r++) {
      const extra = extras + 8 * (first + r) * (targets + 2);
      const leverages = out + 8 * (r * stride + width);
      const weight = loadSplat(extra, 0);
      for (let t = 0; t < targets; t++) {
        for (let l = 0; l < grid; l += LANES) {
          const slack = sub(splat(1.0 - get(extra, 1)), mul(weight, load(leverages, l)));
          // A row that the unpenalised columns fit alone has no slack and no residual.
          const miss = div(sub(loadSplat(extra, 2 + t), load(leverages, (t + 1) * grid + l)), max(slack, splat(1e-12)));
          store(errors, t * grid + l, add(load(errors, t * grid + l), mul(weight, mul(miss, miss))));
        }
      }
    }
  }
}
