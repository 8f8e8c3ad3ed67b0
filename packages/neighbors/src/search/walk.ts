import { type Space, squaredDistance } from '../examples/space';
import type { screenKernel } from '../kernels/generated/screen';
import { IDENTICAL, type KdTree } from './kdTree';

/** One query's way through a tree. A place is an index into `space`, whose rows are in the tree's order. */
export interface Walk extends KdTree {
  readonly space: Space;
  readonly point: Float64Array;
  /** The squared distance from the point to the current cell, and then each column's part of it. */
  readonly gaps: Float64Array;
  /** The `count` rows found so far, and their squared distances. */
  readonly places: Int32Array;
  readonly distances: Float64Array;
  count: number;
  /** How many rows the leaves so far have held. */
  met: number;
  k: number;
  /** The squared distance beyond which no row is wanted. */
  bound: number;
  /** Between codes a distance is `zoom` times as long, give or take `slack`. */
  readonly zoom: number;
  slack: number;
  /** Present while the codes are in a heap. */
  screen: [run: typeof screenKernel.script.screen, list: Int32Array, codesAt: number, workAt: number] | undefined;
}

/** How many rows are measured between two looks at the bound. The `screen` kernel stops once it has as many. */
const BATCH = 16;

/** Finds the nearest rows within the lesser of two squared distances, and says whether that was far enough. */
export function findNearest(walk: Walk, guess: number, limit: number): boolean {
  walk.bound = Math.min(guess, limit);
  walk.count = walk.met = 0;
  descend(walk, 0);
  settle(walk);
  return walk.count === walk.k || guess >= limit;
}

/**
 * Scans the leaf of the point, and then every leaf that may have a row within the bound.
 * Distances to cells are updated a column at a time (Arya and Mount, 1993).
 */
function descend(walk: Walk, node: number): void {
  const { nodes, gaps } = walk;
  const column = nodes[node] | 0;
  const right = nodes[node + 1] | 0;
  if (column < 0) {
    const end = nodes[node + 2] | 0;
    scan(walk, right, column === IDENTICAL ? Math.min(end, right + walk.k) : end);
    return;
  }
  const offset = walk.point[column] - nodes[node + 2];
  descend(walk, offset > 0 ? right : node + 4);
  const gap = (Math.abs(offset) + nodes[node + 3]) * walk.space.scales[column];
  const previous = gaps[column + 1];
  const sum = gaps[0];
  const reach = sum - previous + gap * gap;
  // The margin covers rounding, so that no tie is missed.
  if (reach * 0.999999999 > walk.bound) return;
  gaps[column + 1] = gap * gap;
  gaps[0] = reach;
  descend(walk, offset > 0 ? node + 4 : right);
  gaps[column + 1] = previous;
  gaps[0] = sum;
}

function scan(walk: Walk, start: number, end: number): void {
  const { space, point, places, distances, screen } = walk;
  walk.met += end - start;
  while (start < end) {
    let { count, bound } = walk;
    const radius = Math.sqrt(bound) * walk.zoom + walk.slack;
    const limit = radius < 46340 ? (radius * radius) | 0 : 0x7fffffff;
    const found = screen
      ? screen[0](screen[2], screen[3], (space.cols + 1) >> 1, start, end, limit)
      : Math.min(BATCH, end - start);
    let place = 0;
    for (let i = 0; i < found; i++) {
      place = screen ? screen[1][i] : start + i;
      const distance = squaredDistance(space, place, point, 0);
      places[count] = place;
      distances[count] = distance;
      count += +(distance <= bound);
    }
    start = found < BATCH ? end : place + 1;
    walk.count = count;
    if (count > 2 * walk.k) settle(walk);
  }
}

/** Keeps the k nearest, in order of distance and then of row. Shell's sort is an insertion sort for few rows. */
function settle(walk: Walk): void {
  const { places, distances, order, count, k } = walk;
  for (let step = (count >> 4) | 1; step; step = step > 1 ? (step / 3) | 1 : 0) {
    for (let i = step; i < count; i++) {
      const place = places[i];
      const distance = distances[i];
      let at = i;
      for (let from = i - step; from >= 0; at = from, from -= step) {
        const other = distances[from];
        if (other <= distance && (other < distance || order[places[from]] < order[place])) break;
        distances[at] = other;
        places[at] = places[from];
      }
      distances[at] = distance;
      places[at] = place;
    }
  }
  if (count < k) return;
  walk.count = k;
  walk.bound = distances[k - 1];
}
