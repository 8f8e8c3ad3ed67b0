// A matrix of a few rows is quickest in plain JavaScript, where nothing is laid out, scaled or packed.
// Each function of this folder gives nothing where that could cost accuracy, and leaves the matrix to the general one.
import type { Matrix } from '@predictors/core';
import { borrow } from '../blocks/borrow';

/**
 * The rows of [A B], where B defaults to the identity, or with `flipped` of [Aᵀ I]. Gives nothing if the block is
 * not tiny, or if the fourth power of an entry of A could overflow or vanish.
 */
export function augment(A: Matrix, B?: Matrix, flipped = false): Float64Array | undefined {
  const rows = flipped ? A.cols : A.rows;
  const cols = flipped ? A.rows : A.cols;
  const width = cols + (B ? B.cols : rows);
  if (rows * width > 250) return undefined;
  const block = borrow(rows * width);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      const value = A.data[flipped ? j * rows + i : i * cols + j];
      if (Math.abs(value) > 1e40 || (value && Math.abs(value) < 1e-40)) return undefined;
      block[i * width + j] = value;
    }
    if (B) for (let j = 0; j < B.cols; j++) block[i * width + cols + j] = B.data[i * B.cols + j];
    else block[i * width + cols + i] = 1;
  }
  return block;
}
