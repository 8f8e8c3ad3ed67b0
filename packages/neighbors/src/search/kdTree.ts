import { indices } from '@predictors/core';
import type { Space } from '../examples/space';

export interface KdTree {
  /** The rows, leaf after leaf. */
  readonly order: Int32Array;
  /**
   * Four numbers a node. A split has its column, its right child, the cut, and how far the rows keep from it;
   * its left child comes next. A leaf has a negative mark, its start and end.
   */
  readonly nodes: Float64Array;
}

/** A leaf of equal rows, in row order. */
export const IDENTICAL = -2;

/** A k-d tree that halves the widest column of a node, as a sample of its rows shows it. */
export function kdTree(space: Space, leafSize = 24 * space.cols + 128): KdTree {
  const order = indices(space.rows);
  const nodes: number[] = [];
  build(space, order, nodes, leafSize, 0, space.rows, 0);
  return { order, nodes: new Float64Array(nodes) };
}

function build(
  space: Space,
  order: Int32Array,
  nodes: number[],
  leafSize: number,
  start: number,
  end: number,
  depth: number,
): void {
  const { cols, data, scales } = space;
  const node = nodes.push(-1, start, end, 0) - 4;
  // Only very sparse or exponentially spread rows get this deep, and a scan serves them as well.
  if (end - start <= leafSize || depth > 200) return;
  let column = IDENTICAL;
  let widest = 0;
  let cut = 0;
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
        cut = (low + high) / 2;
        if (cut === high) cut = low;
      }
    }
  }
  nodes[node] = column;
  if (!widest) {
    order.subarray(start, end).sort();
    return;
  }

  let middle = start;
  let margin = Infinity;
  for (let i = start; i < end; i++) {
    const row = order[i];
    const offset = data[row * cols + column] - cut;
    // No branch depends on the side, which the processor could not foresee.
    order[i] = order[middle];
    order[middle] = row;
    middle += +(offset <= 0);
    if (Math.abs(offset) < margin) margin = Math.abs(offset);
  }
  build(space, order, nodes, leafSize, start, middle, depth + 1);
  nodes[node + 1] = nodes.length;
  nodes[node + 2] = cut;
  nodes[node + 3] = margin;
  build(space, order, nodes, leafSize, middle, end, depth + 1);
}
