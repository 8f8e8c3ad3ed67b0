import { indices } from '@predictors/core';
import type { Space } from '../examples/space';

export interface KdTree {
  /** The rows, leaf after leaf. */
  readonly order: Int32Array;
  /**
   * Four numbers a node. A split has its column, its right child, and the values on either side of the cut;
   * its left child comes next. A leaf has its mark, start and end.
   */
  readonly nodes: Float64Array;
}

const LEAF = -1;
/** A leaf of equal rows, in row order. */
export const IDENTICAL = -2;
// Only very sparse or exponentially spread rows get this deep, and a scan serves them as well.
const MAX_DEPTH = 200;

/** A k-d tree that halves the widest column of a node, as a sample of its rows shows it. */
export function kdTree(
  { rows, cols, data, scales }: Space,
  leafSize = (globalThis as any).LEAF ?? 16 * cols + 16,
): KdTree {
  const order = indices(rows);
  const nodes: number[] = [];

  function build(start: number, end: number, depth: number): void {
    const node = nodes.push(LEAF, start, end, 0) - 4;
    if (end - start <= leafSize || depth > MAX_DEPTH) return;
    let column = IDENTICAL;
    let widest = 0;
    let below = 0;
    let above = 0;
    // Where the sample is all alike, every row is looked at.
    for (let step = 2 + ((end - start) >> 4); step && !widest; step = +(step > 1)) {
      for (let j = 0; j < cols; j++) {
        let low = Infinity;
        let high = -low;
        for (let i = start; i < end; i += step) {
          const x = data[order[i] * cols + j];
          if (x < low) low = x;
          if (x > high) high = x;
        }
        const width = (high - low) * scales[j];
        if (width > widest) {
          widest = width;
          column = j;
          below = low;
          above = high;
        }
      }
    }
    nodes[node] = column;
    if (!widest) return void order.subarray(start, end).sort();

    // Comparing offsets parts `below` from `above` even when no double lies between them.
    const half = (above - below) / 2;
    const origin = below;
    let middle = start;
    for (let i = start; i < end; i++) {
      const row = order[i];
      const x = data[row * cols + column];
      const left = +(x - origin <= half);
      // No branch depends on the side, which the processor could not foresee.
      order[i] = order[middle];
      order[middle] = row;
      middle += left;
      if (+(x > below) & +(x < above)) {
        if (left) below = x;
        else above = x;
      }
    }
    build(start, middle, depth + 1);
    nodes[node + 1] = nodes.length;
    nodes[node + 2] = below;
    nodes[node + 3] = above;
    build(middle, end, depth + 1);
  }
  build(0, rows, 0);
  return { order, nodes: new Float64Array(nodes) };
}
