import {
  add,
  address,
  float,
  gather,
  get,
  highHalf,
  int,
  LANES,
  load,
  loadSplat,
  mul,
  set,
  store,
  sub,
} from '@predictors/core/lanes';
import { sumError } from './parts/exact';

export { addTiles } from '@predictors/linalg/kernels/product';

/** Writes (x − shift) · root for one column, into its place in a panel four wide. `stride` counts bytes. */
export function packColumn(to: address, from: address, stride: int, rows: int, shift: float, roots: address): void {
  for (let i = 0; i < rows; i++) {
    set(to, 4 * i, (get(from, 0) - shift) * get(roots, i));
    from += stride;
  }
}

/**
 * Adds the products of `count` lines of a matrix with a vector to sums held as high + low, good to 24 digits:
 * the leading halves multiply exactly, and only the rest is rounded. Steps count doubles.
 */
export function addPreciseDots(
  high: address,
  low: address,
  from: address,
  count: int,
  countStep: int,
  depth: int,
  depthStep: int,
  vector: address,
): void {
  for (let i = 0; i < count; i += LANES) {
    let sum = load(high, i);
    let error = load(low, i);
    for (let k = 0; k < depth; k++) {
      const x = gather(from, i * countStep + k * depthStep, countStep);
      const v = loadSplat(vector, k);
      const xHigh = highHalf(x);
      const vHigh = highHalf(v);
      const term = mul(xHigh, vHigh);
      const next = add(sum, term);
      error = add(error, add(sumError(sum, term, next), add(mul(xHigh, sub(v, vHigh)), mul(sub(x, xHigh), v))));
      sum = next;
    }
    store(high, i, sum);
    store(low, i, error);
  }
}
