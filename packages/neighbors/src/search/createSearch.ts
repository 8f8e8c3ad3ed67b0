import { type Heap, link, type Matrix, withHeap } from '@predictors/core';
import { screenKernel } from '../kernels/generated/screen';
import { encodeRows } from './encodeRows';
import { kdTree, type Partition, type VisitLeaf } from './kdTree';
import { nearestRows } from './nearestRows';
import { type Space, squaredDistance } from './space';

/** Takes one query's neighbours, nearest first, with their squared distances. The lists are reused. */
export type Receive = (query: number, rows: Int32Array, distances: Float64Array, count: number) => void;

/** Finds the `k` nearest rows to each query, within the squared distance `limit`. Queries come in any order. */
export type Search = (queries: Matrix, k: number, receive: Receive, limit?: number) => void;

/**
 * An exact search. The partition rules out whole leaves, rounded coordinates rule out most rows of the others,
 * and doubles decide among the rest. Leaves grow with the number of columns: where a tree can rule out little,
 * the search is a blocked scan.
 */
export function createSearch(
  caller: string,
  space: Space,
  { order, walk }: Partition = kdTree(space, 16 * space.cols + 16),
): Search {
  const { cols, scales } = space;
  const pairs = (cols + 1) >> 1;
  const { codes, zoom } = encodeRows(space, order, 2 * pairs);
  let nearest = nearestRows(0);
  // The rows that the last query met. It only decides whether screening pays, never the result.
  let met = 0;

  return (queries, k, receive, limit = Infinity) => {
    if (nearest.rows.length !== k) nearest = nearestRows(k);
    const { rows, distances, bound, offer, finish } = nearest;
    const { data } = queries;
    let at = 0;
    const check = (place: number) => {
      const distance = squaredDistance(space, order[place], data, at);
      if (distance <= bound[0]) offer(order[place], distance);
    };
    const scan: VisitLeaf = (start, end, identical) => {
      met += end - start;
      for (let place = start; place < end && !(identical && place >= start + k); place++) check(place);
    };
    const answer = (query: number, visit: VisitLeaf) => {
      at = query * cols;
      met = 0;
      bound[0] = limit;
      walk(data, at, bound, visit);
      receive(query, rows, distances, finish());
    };

    if (queries.rows * (met + k) * 8 < order.length + 2000) {
      for (let query = 0; query < queries.rows; query++) answer(query, scan);
      return;
    }
    withHeap(caller, [codes.byteLength, 4 * pairs + 4], (heap: Heap, [codesAt, queryAt]) => {
      const { screen } = link(heap, screenKernel);
      const memory = new Int16Array(heap.f64.buffer);
      memory.set(codes, codesAt / 2);
      const queryCodes = memory.subarray(queryAt / 2);
      const slack = new Float64Array(1);
      const screenLeaf: VisitLeaf = (start, end, identical) => {
        if (identical) return scan(start, end, identical);
        met += end - start;
        for (let block = start & ~15; block < end; block += 16) {
          const radius = Math.sqrt(bound[0]) * zoom + slack[0];
          block = screen(codesAt, queryAt, pairs, block, end, radius < 46340 ? (radius * radius) | 0 : 0x7fffffff);
          for (let near = block < end ? ~queryCodes[2 * pairs] & 65535 : 0; near; near &= near - 1) {
            const place = block + 31 - Math.clz32(near & -near);
            if (place >= start && place < end) check(place);
          }
        }
      };

      // Queries of one leaf are answered together, while their rows are in the cache.
      const keys = new Float64Array(queries.rows);
      let query = 0;
      const locate: VisitLeaf = (start) => {
        keys[query] = start * queries.rows + query;
      };
      for (bound[0] = -1; query < queries.rows; query++) walk(data, query * cols, bound, locate);
      for (const key of keys.sort()) {
        query = (key % queries.rows) | 0;
        // Truncation moves each gap by less than 1, and the products' own rounding by their last bits.
        slack[0] = Math.sqrt(cols) + 1;
        for (let j = 0; j < cols; j++) {
          slack[0] += Math.abs((queryCodes[j] = data[query * cols + j] * scales[j] * zoom)) * 1e-15;
        }
        answer(query, screenLeaf);
      }
    });
  };
}
