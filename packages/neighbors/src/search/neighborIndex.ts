import {
  checkFinite,
  checkOptions,
  checkValue,
  fail,
  flag,
  type Numbers,
  nonNegative,
  readMatrix,
  readQueries,
  type Table,
  takeMatrixRows,
  wholeNumber,
} from '@predictors/core';
import { createSpace } from '../examples/space';
import { createSearch } from './createSearch';
import { kdTree } from './kdTree';

/** Rows, nearest first. Of two at the same distance, the lower row comes first. */
export interface Neighbors {
  readonly rows: Int32Array;
  /** Euclidean, in standard deviations where `standardize` is on. */
  readonly distances: Float64Array;
}

export interface NeighborIndex {
  /** The `k` rows nearest to the point `x`. The default is 1. */
  readonly nearest: (x: number | Numbers, k?: number) => Neighbors;
  /** The same for each row of `X`, and faster: those of row i are the entries from i·k up to (i + 1)·k. */
  readonly nearestEach: (X: Table, k?: number) => Neighbors;
  /** Every row whose distance from `x` is at most `radius`. */
  readonly within: (x: number | Numbers, radius: number) => Neighbors;
}

export interface NeighborIndexOptions {
  /** Measure distances in each column's standard deviations. The default is false. */
  readonly standardize?: boolean;
}

/**
 * Exact nearest-neighbour and radius search over the rows of `X`. Building costs O(n·d + n log n), and a query
 * from O(log n + k log k) in few dimensions to O(n·d) in many.
 *
 * @example
 * neighborIndex([[0, 0], [3, 4], [9, 9]]).nearest([3, 3], 2).rows; // Int32Array [1, 0]
 */
export function neighborIndex(X: Table, options?: NeighborIndexOptions): NeighborIndex {
  const caller = 'neighborIndex';
  const { standardize } = checkOptions(caller, options, { standardize: flag });
  const given = readMatrix(caller, 'X', X);
  if (!given.rows) fail(caller, 'X has no rows');
  checkFinite(caller, 'X', given);
  const space = createSpace(caller, given, standardize);
  const { rows, cols, unit } = space;
  const tree = kdTree(space);
  const { order } = tree;
  const search = createSearch(caller, { ...space, ...takeMatrixRows(given, order) }, tree);
  const counts = wholeNumber(1, rows);

  function find(input: unknown, k: number, radius = Infinity): Neighbors {
    checkValue(caller, 'k', k, counts);
    const queries = readQueries(caller, input, cols);
    checkFinite(caller, 'X', queries);
    let found = allocate(radius < Infinity ? 0 : queries.rows * k);
    search(
      queries,
      k,
      (query, places, distances, count) => {
        if (radius < Infinity) {
          // The distance as it is reported decides, not its square.
          while (count && Math.sqrt(distances[count - 1]) / unit > radius) count--;
          found = allocate(count);
        }
        for (let i = 0; i < count; i++) {
          found.rows[query * k + i] = order[places[i]];
          found.distances[query * k + i] = Math.sqrt(distances[i]) / unit;
        }
      },
      (radius * unit) ** 2 * 1.000000001,
    );
    return found;
  }
  return Object.freeze({
    nearest: (x, k = 1) => find([x], k),
    nearestEach: (queries, k = 1) => find(queries, k),
    within(x, radius) {
      checkValue(caller, 'radius', radius, nonNegative);
      return find([x], rows, radius);
    },
  } satisfies NeighborIndex);
}

function allocate(count: number): Neighbors {
  return { rows: new Int32Array(count), distances: new Float64Array(count) };
}
