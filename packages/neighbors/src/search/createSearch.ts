import { link, type Matrix, withHeap } from '@predictors/core';
import type { Space } from '../examples/space';
import { screenKernel } from '../kernels/generated/screen';
import { encodeRows } from './encodeRows';
import { type KdTree, kdTree } from './kdTree';
import { BATCH, descend, settle, type Walk } from './walk';

/** Takes one query's neighbours, nearest first, with their squared distances. The lists are reused. */
export type Receive = (query: number, places: Int32Array, distances: Float64Array, count: number) => void;

/** Finds the `k` nearest rows to each query, within the squared distance `limit`. Queries come in any order. */
export type Search = (queries: Matrix, k: number, receive: Receive, limit?: number) => void;

const G: any = globalThis;
/**
 * An exact search of `space`, whose rows are in the tree's order. The tree rules out whole leaves, rounded
 * coordinates rule out most rows of the others, and doubles decide among the rest. Leaves grow with the number of
 * columns: where a tree can rule out little, the search is a blocked scan.
 */
export function createSearch(caller: string, space: Space, { order, nodes }: KdTree): Search {
  const { rows, cols, scales } = space;
  const pairs = (cols + 1) >> 1;
  const { codes, zoom } = encodeRows(space, 2 * pairs);
  const point = new Float64Array(cols);
  const walk: Walk = {
    order,
    nodes,
    space,
    point,
    gaps: new Float64Array(cols + 1),
    k: 0,
    bound: Infinity,
    places: order.slice(0, 0),
    distances: point,
    count: 0,
    met: 0,
    screen: undefined,
    list: undefined,
  };

  function find(bound: number): boolean {
    walk.bound = bound;
    walk.count = walk.met = 0;
    descend(walk, 0);
    settle(walk);
    return walk.count === walk.k;
  }

  return (queries, k, receive, limit = Infinity) => {
    const { data } = queries;
    const room = Math.min(2 * k, rows) + BATCH;
    if (walk.places.length < room) {
      walk.places = new Int32Array(room);
      walk.distances = new Float64Array(room);
    }
    walk.k = k;
    // Copying the codes in pays only if enough rows will be met, as the last query shows.
    if (queries.rows * (walk.met + k) * 8 < rows + 2000) {
      for (let query = 0; query < queries.rows; query++) {
        for (let j = 0; j < cols; j++) point[j] = data[query * cols + j];
        find(limit);
        receive(query, walk.places, walk.distances, walk.count);
      }
      return;
    }
    withHeap(caller, [codes.byteLength, 4 * pairs, 4 * BATCH], (heap, [codesAt, queryAt, listAt]) => {
      const { screen } = link(heap, screenKernel);
      const memory = new Int16Array(heap.f64.buffer);
      memory.set(codes, codesAt / 2);
      const slack = new Float64Array(1);
      if (!G.NOS) {
        walk.list = new Int32Array(memory.buffer, listAt);
        walk.screen = (start, end) => {
          const radius = Math.sqrt(walk.bound) * zoom + slack[0];
          return screen(codesAt, queryAt, listAt, pairs, start, end, Math.min(radius * radius, 0x7fffffff) | 0);
        };
      }
      let guess = limit;
      // Near queries follow one another, while their rows are in the cache.
      const sorted = kdTree({ ...space, ...queries }, G.QL ?? 64).order;
      const GUESS = G.GUESS;
      for (let i = 0; i < sorted.length; i++) {
        const query = sorted[i];
        // Truncation moves each gap by less than 1, and the products' own rounding by their last bits.
        slack[0] = Math.sqrt(cols) + 1;
        for (let j = 0; j < cols; j++) {
          point[j] = data[query * cols + j];
          slack[0] += Math.abs((memory[queryAt / 2 + j] = point[j] * scales[j] * zoom)) * 1e-15;
        }
        if (!find(guess) && guess < limit) find(limit);
        if (GUESS) guess = Math.min(limit, i ? 0.7 * guess + 0.3 * GUESS * walk.bound : walk.bound);
        receive(query, walk.places, walk.distances, walk.count);
      }
      walk.screen = walk.list = undefined;
    });
  };
}
