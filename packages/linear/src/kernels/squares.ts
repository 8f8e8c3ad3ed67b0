import { address, float, get, int, set } from '@predictors/core/lanes';

export { addTiles } from '@predictors/linalg/kernels/product';

/** Writes (x − shift) · root for one column, into its place in a panel four wide. `stride` counts bytes. */
export function packColumn(to: address, from: address, stride: int, rows: int, shift: float, roots: address): void {
  for (let i = 0; i < rows; i++) {
    set(to, 4 * i, (get(from, 0) - shift) * get(roots, i));
    from += stride;
  }
}
