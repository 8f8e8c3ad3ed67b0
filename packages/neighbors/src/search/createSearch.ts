import { link, type Matrix, withHeap } from '@predictors/core';
import type { Space } from '../examples/space';
import { screenKernel } from '../kernels/generated/screen';
import { encodeRows } from './encodeRows';
import { type KdTree, kdTree } from './kdTree';
import { findNearest, type Walk } from './walk';

/** Takes one query's neighbours, nearest first, with their squared distances. The lists are reused. */
export type Receive = (query: number, places: Int32Array, distances: Float64Array, count: number) => void;

/** Finds the `k` nearest rows to each query, within the squared distance `limit`. Queries come in any order. */
export type Search = (queries: Matrix, k: number, receive: Receive, limit?: number) => void;

/**
 * An exact search of `space`, whose rows are in the tree's order. The tree rules out whole leaves, rounded
 * coordinates rule out most rows of the others, and doubles decide among the rest. Leaves grow with the number of
 * columns: where a tree can rule out little, the search is a blocked scan.
 */
export function createSearch(caller: string, space: Space, { order, nodes }: KdTree): Search {
  const { rows, cols, scales } = space;
  const [codes, zoom] = encodeRows(space);
  const point = new Float64Array(cols);
  const places = new Int32Array(rows);
  const distances = new Float64Array(rows);
  const walk: Walk = {
    order,
    nodes,
    space,
    zoom,
    point,
    gaps: new Float64Array(cols + 1),
    places,
    distances,
    count: 0,
    met: 0,
    k: 0,
    bound: Infinity,
    slack: Infinity,
    screen: undefined,
  };
  // The latest radii, enlarged so that a second walk is rare. Starting from them saves most of the sorting, and never
  // changes a result.
  let guess = Infinity;

  return (queries, k, receive, limit = Infinity) => {
    const answer = (sorted?: Int32Array, queryCodes?: Int16Array) => {
      for (let i = 0; i < queries.rows; i++) {
        const query = sorted ? sorted[i] : i;
        // Truncation moves each gap by less than 1, and the products' own rounding by their last bits.
        walk.slack = Math.sqrt(cols) + 1;
        for (let j = 0; j < cols; j++) {
          point[j] = queries.data[query * cols + j];
          const code = point[j] * scales[j] * zoom;
          if (queryCodes) queryCodes[j] = code;
          walk.slack += Math.abs(code) * 1e-15;
        }
        findNearest(walk, guess, limit) || findNearest(walk, 4 * guess, limit) || findNearest(walk, limit, limit);
        guess = 0.7 * Math.min(guess, 5 * walk.bound) + (0.35 + 0.25 / cols) * walk.bound;
        receive(query, places, distances, walk.count);
      }
    };
    walk.k = k;
    // Copying the codes in pays only if enough rows will be met, as the last query shows.
    if (queries.rows * (walk.met + k) * 8 < rows + 2000) return answer();
    withHeap(caller, [codes.byteLength, 130 + 2 * cols], (heap, [codesAt, workAt]) => {
      const memory = new Int16Array(heap.f64.buffer);
      memory.set(codes, codesAt / 2);
      walk.screen = [link(heap, screenKernel).screen, new Int32Array(memory.buffer, workAt), codesAt, workAt];
      // Near queries follow one another, while their rows are in the cache.
      answer(kdTree({ ...space, ...queries }, 64).order, memory.subarray(workAt / 2 + 64));
      walk.screen = undefined;
    });
  };
}
