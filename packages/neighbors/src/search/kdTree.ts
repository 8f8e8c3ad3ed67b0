import { indices } from '@predictors/core';
import type { Space } from './space';

/** Takes the places from `start` up to `end` of a partition's order. `identical` rows come in row order. */
export type VisitLeaf = (start: number, end: number, identical: boolean) => void;

/** Rows grouped into leaves of near ones. */
export interface Partition {
  /** The rows, leaf after leaf. */
  readonly order: Int32Array;
  /**
   * Visits the leaf of the point at `query[at]`, and then every leaf that may have a row within the squared
   * distance `bound[0]`, which `visit` may lower as it goes.
   */
  readonly walk: (query: Float64Array, at: number, bound: Float64Array, visit: VisitLeaf) => void;
}

const LEAF = -1;
const IDENTICAL = -2;
// Only very sparse or exponentially spread rows get this deep, and a scan serves them as well.
const MAX_DEPTH = 200;

/** A k-d tree that halves the widest column of a node, as a sample of its rows shows it. */
export function kdTree({ rows, cols, data, scales }: Space, leafSize: number): Partition {
  const order = indices(rows);
  // Four numbers a node. A split has its column, the right child, and the values on either side of the cut;
  // the left child comes next. A leaf has its mark, start and end.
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

  // The squared gap from the query to the current cell in each column, and then their sum (Arya and Mount, 1993).
  const gaps = new Float64Array(cols + 1);
  function descend(node: number, query: Float64Array, at: number, bound: Float64Array, visit: VisitLeaf): void {
    const column = nodes[node] | 0;
    const right = nodes[node + 1] | 0;
    if (column < 0) return visit(right, nodes[node + 2] | 0, column === IDENTICAL);
    const pastLeft = query[at + column] - nodes[node + 2];
    const beforeRight = nodes[node + 3] - query[at + column];
    const nearLeft = pastLeft < beforeRight;
    descend(nearLeft ? node + 4 : right, query, at, bound, visit);
    const gap = (nearLeft ? beforeRight : pastLeft) * scales[column];
    const previous = gaps[column];
    const sum = gaps[cols];
    const reach = sum - previous + gap * gap;
    // The margin covers rounding, so that no tie is missed.
    if (reach * 0.999999999 > bound[0]) return;
    gaps[column] = gap * gap;
    gaps[cols] = reach;
    descend(nearLeft ? right : node + 4, query, at, bound, visit);
    gaps[column] = previous;
    gaps[cols] = sum;
  }
  return { order, walk: (query, at, bound, visit) => descend(0, query, at, bound, visit) };
}
