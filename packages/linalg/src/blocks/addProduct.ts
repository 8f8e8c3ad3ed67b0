import { link } from '@predictors/core';
import { multiplyKernel } from '../kernels/generated/multiply';
import { addressOf, blockSize, DEPTH, PACKED, type View } from './view';

/**
 * C += scale · A B, where C's rows are contiguous. With `upper`, only the tiles that reach C's upper triangle.
 * Another `addTiles` sums something other than products.
 */
export function addProduct(
  C: View,
  A: View,
  B: View,
  scale = 1,
  upper = false,
  addTiles = link(C.heap, multiplyKernel).addTilesOf,
): void {
  const { pack } = link(C.heap, multiplyKernel);
  const depthBlock = blockSize(A.cols, DEPTH);
  const colBlock = blockSize(C.cols, (PACKED / depthBlock) & ~3);
  for (let k = 0; k < A.cols; k += depthBlock) {
    const depth = Math.min(depthBlock, A.cols - k);
    const columns = C.packing + 32 * depth;
    for (let j = 0; j < C.cols; j += colBlock) {
      const cols = Math.min(colBlock, C.cols - j);
      pack(columns, addressOf(B, k, j), cols, B.colStep, depth, B.rowStep, scale);
      for (let i = 0; i < C.rows; i += 4) {
        const skip = upper && i > j ? i - j : 0;
        if (skip >= cols) break;
        // A is read where it lies, but for fewer than four last rows, which are filled up with zeros.
        const whole = i + 4 <= C.rows;
        if (!whole) pack(C.packing, addressOf(A, i, k), C.rows - i, A.rowStep, depth, A.colStep, 1);
        addTiles(
          addressOf(C, i, j + skip),
          C.rowStep,
          whole ? addressOf(A, i, k) : C.packing,
          whole ? A.rowStep : 1,
          whole ? A.colStep : 4,
          columns + 8 * skip * depth,
          cols - skip,
          depth,
        );
      }
    }
  }
}
