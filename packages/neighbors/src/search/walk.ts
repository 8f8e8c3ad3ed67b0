import { type Space, squaredDistance } from '../examples/space';
import { IDENTICAL, type KdTree } from './kdTree';

/** One query's way through a tree. A place is an index into `space`, whose rows are in the tree's order. */
export interface Walk extends KdTree {
  readonly space: Space;
  readonly point: Float64Array;
  /** The squared gap from the point to the current cell in each column, and then their sum. */
  readonly gaps: Float64Array;
  k: number;
  /** The squared distance beyond which no row is wanted. */
  bound: number;
  /** The `count` rows found so far, and their squared distances. */
  places: Int32Array;
  distances: Float64Array;
  count: number;
  /** How many rows were met. */
  met: number;
  /** Puts into `list` the next places that may be within the bound, and gives their number. */
  screen: ((start: number, end: number) => number) | undefined;
  list: Int32Array | undefined;
}

/** How many rows are measured between two looks at the bound. The `screen` kernel stops at as many. */
export const BATCH = 16;

/**
 * Scans the leaf of the point, and then every leaf that may have a row within the bound.
 * Distances to cells are updated a column at a time (Arya and Mount, 1993).
 */
export function descend(walk: Walk, node: number): void {
  const { nodes, gaps, point } = walk;
  const column = nodes[node] | 0;
  const right = nodes[node + 1] | 0;
  if (column < 0) {
    const end = nodes[node + 2] | 0;
    scan(walk, right, column === IDENTICAL ? Math.min(end, right + walk.k) : end);
    return;
  }
  const pastLeft = point[column] - nodes[node + 2];
  const beforeRight = nodes[node + 3] - point[column];
  const nearLeft = pastLeft < beforeRight;
  descend(walk, nearLeft ? node + 4 : right);
  const gap = (nearLeft ? beforeRight : pastLeft) * walk.space.scales[column];
  const previous = gaps[column + 1];
  const sum = gaps[0];
  const reach = sum - previous + gap * gap;
  // The margin covers rounding, so that no tie is missed.
  if (reach * 0.999999999 > walk.bound) return;
  gaps[column + 1] = gap * gap;
  gaps[0] = reach;
  descend(walk, nearLeft ? right : node + 4);
  gaps[column + 1] = previous;
  gaps[0] = sum;
}

function scan(walk: Walk, start: number, end: number): void {
  const { space, point, places, distances, k, screen, list } = walk;
  walk.met += end - start;
  while (start < end) {
    const found = screen ? screen(start, end) : Math.min(BATCH, end - start);
    let { count, bound } = walk;
    let place = 0;
    for (let i = 0; i < found; i++) {
      place = list ? list[i] : start + i;
      const distance = squaredDistance(space, place, point, 0);
      places[count] = place;
      distances[count] = distance;
      count += +(distance <= bound);
    }
    start = found < BATCH ? end : place + 1;
    walk.count = count;
    if (count > k + (k >> 1)) settle(walk);
  }
}

/** Keeps the k nearest, in order of distance and then of row. Shell's sort is an insertion sort for few rows. */
export function settle(walk: Walk): void {
  const { places, distances, order, count, k } = walk;
  for (let step = (count >> 4) | 1; step; step = step > 1 ? (step / 3) | 1 : 0) {
    for (let i = step; i < count; i++) {
      const place = places[i];
      const distance = distances[i];
      let at = i;
      for (; at >= step; at -= step) {
        const other = distances[at - step];
        if (other < distance || (other === distance && order[places[at - step]] < order[place])) break;
        distances[at] = other;
        places[at] = places[at - step];
      }
      distances[at] = distance;
      places[at] = place;
    }
  }
  if (count >= k) walk.bound = distances[(walk.count = k) - 1];
}
