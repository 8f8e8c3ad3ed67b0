import type { Matrix } from '@predictors/core';
import { copyOut } from '../blocks/copy';
import { blockSize, clear, DEPTH, part, type View, withViews } from '../blocks/view';

const SIDE = 400;

/** Adds to C, the block of the result at (i, j), the terms from k on. A and B are room for those terms' factors. */
type AddBlock = (C: View, A: View, B: View, i: number, j: number, k: number) => void;

/**
 * Fills a result whose entries are sums of `depth` terms, block by block. The blocks fit the shared scratch
 * memory, so the operands can be of any size and are never copied whole. With `upper`, blocks below the diagonal
 * are skipped.
 */
export function byBlocks(caller: string, result: Matrix, depth: number, upper: boolean, add: AddBlock): void {
  const height = blockSize(result.rows, SIDE);
  const width = blockSize(result.cols, SIDE);
  const terms = blockSize(depth, DEPTH);
  const shapes = [
    [height, width],
    [height, terms],
    [terms, width],
  ] as const;
  withViews(caller, shapes, (sums, left, right) => {
    for (let i = 0; i < result.rows; i += height) {
      for (let j = upper ? i : 0; j < result.cols; j += width) {
        const C = part(sums, 0, 0, Math.min(height, result.rows - i), Math.min(width, result.cols - j));
        if (i || j) clear(C);
        for (let k = 0; k < depth; k += terms) {
          const count = Math.min(terms, depth - k);
          add(C, part(left, 0, 0, C.rows, count), part(right, 0, 0, count, C.cols), i, j, k);
        }
        copyOut(C, result, i, j);
      }
    }
  });
}
