import { createHeap, link, type Random, shuffle, type Training } from '@predictors/core';
import { checkTargets } from '../columns/checkTargets';
import { categoryCode, findFeatures, midway } from '../columns/findFeatures';
import { sortRows } from '../columns/sortRows';
import { sortedColumnsKernel } from '../kernels/generated/sortedColumns';
import { MISSING_RANK } from '../kernels/sortedColumns';
import { MISSING_LEFT, splitCode } from '../model/tree';

/** A node's rows: positions [start, end) of each feature's list. Those of `list` are sure to be its own. */
export interface Range {
  readonly start: number;
  readonly end: number;
  readonly list: number;
}

/**
 * A way to part a node, by positions in a feature's list counted from the node's start. The left side is [from, to)
 * and all from `missing` on; in a one-hot feature that is the right side, and one category.
 */
export interface Cut {
  readonly gain: number;
  readonly feature: number;
  readonly from: number;
  readonly to: number;
  readonly missing: number;
}

export type SortedTable = ReturnType<typeof sortTable>;

/**
 * Sorts each column once, for any number of trees. With `standardize`, each target's error counts in units of its
 * own spread. A table that is not `reused` grows one tree, on all its rows, and needs no second copy of the lists.
 */
export function sortTable(caller: string, { X, Y }: Training, standardize: boolean, reused: boolean) {
  checkTargets(caller, Y);
  const { rows: n, cols, data } = X;
  const targets = Y.cols;
  const features = findFeatures(X);
  // A table with nothing to split still needs one list of its rows.
  const count = features.length || 1;
  const stride = 4 * n + 4;
  const [
    heap,
    [lists, sorted, ranks, yAt, termsAt, spare, sidesAt, oneHotAt, orderAt, scalesAt, sums, outAt, foundAt],
  ] = createHeap(caller, [
    count * stride,
    reused ? count * stride : 0,
    count * stride,
    8 * Y.data.length,
    8 * n * (targets + 1),
    stride,
    n,
    count,
    4 * count,
    8 * targets,
    8 * targets + 8,
    8 * targets + 8,
    16,
  ]);
  const kernel = link(heap, sortedColumnsKernel);
  const { f64 } = heap;
  const ints = (at: number, length: number) => new Int32Array(f64.buffer, at, length);
  const u8 = new Uint8Array(f64.buffer);
  const i32 = ints(0, 2 * f64.length);
  const order = ints(orderAt, count);
  const found = ints(foundAt, 4);
  const summary = new Float64Array(f64.buffer, outAt, targets + 1);
  const scales = new Float64Array(f64.buffer, scalesAt, targets);

  // The terms are not yet in use, so they lend their room.
  const values = new Float64Array(f64.buffer, termsAt, n);
  for (let f = 0; f < count; f++) {
    const { column, oneHot } = features[f] ?? { column: 0, oneHot: [] };
    for (let i = 0, at = column; i < n; i++, at += cols) values[i] = oneHot ? categoryCode(oneHot, data, at) : data[at];
    const rows = ints((reused ? sorted : lists) + f * stride, n);
    const rank = ints(ranks + f * stride, n);
    sortRows(values, rows, ints(spare, n));
    for (let i = 0, place = 0; i < n; i++) {
      const x = values[rows[i]];
      if (i && x !== values[rows[i - 1]]) place++;
      // Rows in none of a run's categories rank below 0, since no one column parts them from the rest.
      rank[rows[i]] = oneHot ? x - 1 : Number.isNaN(x) ? MISSING_RANK : place;
    }
    u8[oneHotAt + f] = oneHot ? 1 : 0;
    order[f] = f;
  }
  f64.set(Y.data, yAt / 8);
  const spreads = scales.map((_, t) => spread(Y.data, t, targets));
  const widest = spreads.reduce((most, each) => Math.max(most, each));
  scales.set(spreads.map((each) => 1 / Math.max((standardize ? each : widest) || 1, 1e-300)));

  const weightOf = (row: number) => f64[termsAt / 8 + row * (targets + 1)];
  const rowAt = (feature: number, position: number) => i32[(lists + feature * stride) / 4 + position];
  const rankAt = (feature: number, position: number) => i32[(ranks + feature * stride) / 4 + rowAt(feature, position)];

  return {
    X,
    Y,
    features,
    /** What each target's error is multiplied by before it is squared. */
    scales,
    /** The weight and then the means of the node last centred. */
    summary,
    weightOf,
    rowAt,
    rankAt,

    /** Starts a tree on the rows whose weight is not 0, and gives their number. */
    begin(weights: Float64Array): number {
      let used = 0;
      for (let i = 0; i < n; i++) {
        f64[termsAt / 8 + i * (targets + 1)] = weights[i];
        u8[sidesAt + i] = +(weights[i] > 0);
        used += u8[sidesAt + i];
      }
      for (let f = 0; reused && f < count; f++) kernel.select(lists + f * stride, sorted + f * stride, n, sidesAt);
      return used;
    },

    /** Gives the node's squared error about its mean, and readies it for `search`. */
    center: ({ start, end, list }: Range): number =>
      kernel.center(lists + list * stride + 4 * start, end - start, yAt, scalesAt, targets, termsAt, outAt),

    /** The best cut for means, among `wanted` features. Without `random`, the first column wins a tie. */
    search({ start, end }: Range, fewest: number, wanted: number, random?: Random): Cut | undefined {
      if (random) shuffle(order, random, wanted < count ? wanted : 1);
      const rows = end - start;
      const gain = kernel.search(
        lists + 4 * start,
        ranks,
        stride,
        rows,
        orderAt,
        count,
        rows > 2 ? wanted : 1,
        oneHotAt,
        fewest,
        termsAt,
        targets,
        summary[0],
        sums,
        foundAt,
      );
      return gain < 0 ? undefined : { gain, feature: found[0], from: found[1], to: found[2], missing: found[3] };
    },

    /** Parts a node's rows, in every list or only the cut's own. Gives where the right side starts. */
    split({ start, end }: Range, { feature, from, to, missing }: Cut, everyList: boolean): number {
      const rows = end - start;
      const own = lists + feature * stride + 4 * start;
      const isLeft = features[feature].oneHot ? 0 : 1;
      const chosen = to - from + rows - missing;
      if (everyList || !isLeft || missing < rows) {
        kernel.mark(own, 0, from, sidesAt, 1 - isLeft);
        kernel.mark(own, from, rows, sidesAt, isLeft);
        kernel.mark(own, to, missing, sidesAt, 1 - isLeft);
        const first = everyList ? 0 : feature;
        kernel.partition(lists + 4 * start, ranks, stride, rows, first, everyList ? count : first + 1, sidesAt, spare);
      }
      return start + (isLeft ? chosen : rows - chosen);
    },

    /** A cut's code and threshold, read before the split. `sawMissing` tells whether their side was learned. */
    describe({ start, end }: Range, { feature, from, to, missing }: Cut) {
      const { column, oneHot } = features[feature];
      if (oneHot) {
        const category = rankAt(feature, start + from);
        return { code: splitCode(column + category, 0), threshold: oneHot[category], sawMissing: false };
      }
      const low = data[rowAt(feature, start + to - 1) * cols + column];
      const high = data[rowAt(feature, start + to) * cols + column];
      return {
        code: splitCode(column, start + missing < end ? MISSING_LEFT : 0),
        threshold: Number.isNaN(high) ? Number.MAX_VALUE : midway(low, high),
        sawMissing: rankAt(feature, end - 1) === MISSING_RANK,
      };
    },
  };
}

/** A column's mean distance from its mean: a scale that needs no squares, so it cannot overflow. */
function spread(data: Float64Array, column: number, cols: number): number {
  const share = cols / data.length;
  let mean = 0;
  let distance = 0;
  for (let at = column; at < data.length; at += cols) mean += share * (data[at] - data[column]);
  for (let at = column; at < data.length; at += cols) distance += share * Math.abs(data[at] - data[column] - mean);
  return distance;
}
