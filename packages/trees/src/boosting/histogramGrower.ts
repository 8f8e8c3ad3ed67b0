import { createHeap, indices, link, type Matrix, type Random, shuffle } from '@predictors/core';
import { findFeatures } from '../columns/findFeatures';
import { histogramKernel } from '../kernels/generated/histogram';
import { type Draft, emptyDraft } from '../model/draft';
import { MISSING_LEFT, splitCode } from '../model/tree';
import { binOffset, findEdges, writeBins } from './binFeatures';

export interface Shape {
  readonly maxLeaves: number;
  readonly minLeafSize: number;
  readonly columnFraction: number;
  readonly lambda: number;
}

/** Positions in `rows`, from `start` up to `end`. */
type Span = readonly [start: number, end: number];

/** The left side is bins `from` to `to`, or all of a one-hot run but `to`. The sums are that side's. */
type Split = readonly [feature: number, from: number, to: number, gradient: number, curvature: number];

export interface Node {
  /** The rows that shape the tree, and those that only follow it. */
  readonly spans: readonly Span[];
  readonly gradient: number;
  readonly curvature: number;
  /** The address of its histogram, or 0. */
  readonly histogram: number;
  readonly split: Split | undefined;
  gain: number;
}

/** The draft lacks values and weights, and its nodes are numbered as in `nodes`. */
export type Growth = readonly [draft: Draft, nodes: Node[]];

export type Grower = ReturnType<typeof histogramGrower>;

/** Rows in one call of the kernel: their gradients stay in the cache for all the features. */
const BLOCK = 1024;

/**
 * Bins `X` and grows trees leaf by leaf on the `steps` and `curvatures` of the `rows` that it shows.
 * Where curvatures are not `uniform`, a second histogram counts the rows.
 */
export function histogramGrower(
  X: Matrix,
  uniform: boolean,
  mostLeaves: number,
  monotone: ArrayLike<number> | undefined,
  random: Random,
) {
  const n = X.rows;
  const features = findFeatures(X, monotone);
  const edges = features.map((feature) => findEdges(X, feature, random));
  const slots = ((features.length || 1) + 3) & ~3;
  const starts = [0];
  for (let f = 0; f < slots; f++) starts.push(starts[f] + 16 * (edges[f]?.length ?? 16));
  const countsAt = uniform ? 0 : starts[slots];
  const size = starts[slots] + countsAt;
  // Leaves past this many keep no histogram, so their children's are both built from the rows.
  const kept = Math.min(mostLeaves, Math.max(8e6, 8 * X.data.length) / size) | 0;
  const [heap, [bins, startsAt, rowsAt, spare, stepsAt, curvaturesAt, work, bestAt, pool]] = createHeap('boosting', [
    slots * n,
    4 * slots + 4,
    4 * n,
    4 * n,
    8 * n,
    8 * n,
    24 * BLOCK,
    24,
    size * (kept + 3),
  ]);
  const weightsAt = countsAt && curvaturesAt;
  const { accumulate, combine, scan, partition, shift } = link(heap, histogramKernel);
  const { f64 } = heap;
  writeBins(X, features, edges, new Uint8Array(f64.buffer, bins, slots * n));
  new Int32Array(f64.buffer, startsAt).set(starts);
  const best = f64.subarray(bestAt / 8);
  const order = indices(features.length);
  let latest: Growth | undefined;

  const findSplit = (
    histogram: number,
    count: number,
    gradient: number,
    curvature: number,
    { minLeafSize, columnFraction, lambda }: Shape,
  ): [Split | undefined, gain: number] => {
    const unsplit = gradient ** 2 / (curvature + lambda);
    const wanted = Math.ceil(columnFraction * order.length);
    let split: Split | undefined;
    best[0] = unsplit * (1 + 1e-9);
    shuffle(order, random, wanted < order.length ? wanted : 0);
    for (let i = 0; i < order.length && count >= 2 * minLeafSize && (i < wanted || !split); i++) {
      const f = order[i];
      const { column, oneHot } = features[f];
      const at = histogram + starts[f];
      const end = edges[f].length;
      const isEmpty = (bin: number) => !f64[(at + countsAt) / 8 + 2 * bin + 1];
      const complete = oneHot || isEmpty(0);
      // Missing values, in bin 0, are tried on the right and then on the left.
      for (let from = 1; from >= (complete ? 1 : 0); from--) {
        let to = scan(
          at,
          at + countsAt,
          from,
          end,
          +!oneHot,
          monotone?.[column] ?? 0,
          gradient,
          curvature + 2 * lambda,
          count,
          minLeafSize,
          lambda,
          bestAt,
        );
        if (to < 0) continue;
        // The cut goes in the middle of any empty bins.
        let next = to + 1;
        while (!oneHot && next < end && isEmpty(next)) next++;
        to = next < end ? (to + next - 1) >> 1 : next - 1;
        const g = oneHot ? gradient - best[1] : best[1];
        const h = oneHot ? curvature - best[2] : best[2];
        // Where no row was missing, missing values join the heavier side.
        split = [f, complete ? +(2 * h < curvature) : from, to, g, h];
      }
    }
    return [split, split ? best[0] - unsplit : 0];
  };

  /**
   * Grows on the first `count` rows. `previous` is the tree before, if the rows are the same and each step has only
   * fallen by its leaf's value: then the root's histogram follows from those leaves', with no pass over the rows.
   */
  const grow = (count: number, shape: Shape, previous?: Growth): Growth => {
    let root = 0;
    if (previous === latest && kept === mostLeaves && count > 400 * shape.maxLeaves) {
      previous?.[1].forEach(({ histogram }, i) => {
        if (previous[0].splits[i]) return;
        combine(root || histogram, histogram, size, root && 1, previous[0].values[i]);
        root ||= histogram;
      });
    }
    const free = Array.from(indices(kept + 3), (slot) => pool + slot * size).filter((at) => at !== root);
    const draft = emptyDraft();
    const nodes: Node[] = [];

    const build = ([start, end]: Span) => {
      const histogram = free.pop() as number;
      f64.fill(0, histogram / 8, (histogram + size) / 8);
      for (let at = start; at < end; at += BLOCK) {
        const count = Math.min(BLOCK, end - at);
        accumulate(histogram, startsAt, slots, bins, n, rowsAt + 4 * at, count, stepsAt, weightsAt, work);
        if (countsAt)
          accumulate(histogram + countsAt, startsAt, slots, bins, n, rowsAt + 4 * at, count, stepsAt, 0, work);
      }
      return histogram;
    };
    const add = (spans: Span[], histogram: number, gradient: number, curvature: number) => {
      const [split, gain] = findSplit(histogram, spans[0][1] - spans[0][0], gradient, curvature, shape);
      if (free.length < 2) free.push(histogram);
      nodes.push({ spans, gradient, curvature, histogram: free.includes(histogram) ? 0 : histogram, split, gain });
    };

    root ||= build([0, count]);
    const sums = [0, 0];
    for (let at = 0; at < starts[1] / 8; at++) sums[at & 1] += f64[root / 8 + at];
    add(
      [
        [0, count],
        [count, n],
      ],
      root,
      sums[0],
      sums[1],
    );

    while (nodes.length < 2 * shape.maxLeaves - 1) {
      let index = 0;
      for (let i = 1; i < nodes.length; i++) if (nodes[i].gain > nodes[index].gain) index = i;
      const { spans, gradient, curvature, histogram, split, gain } = nodes[index];
      if (!gain) break;
      nodes[index].gain = 0;
      const [f, from, to, g, h] = split as Split;
      const { column, oneHot } = features[f];
      draft.splits[index] = splitCode(oneHot ? column + to - 1 : column, from ? 0 : MISSING_LEFT);
      draft.thresholds[index] = edges[f][to];
      draft.lefts[index] = nodes.length;
      const [first, span] = oneHot ? [to + 1, 254] : [from, to - from];
      const left = spans.map(
        ([start, end]): Span => [
          start,
          start + partition(rowsAt + 4 * start, end - start, bins + binOffset(f, n), first, span, spare),
        ],
      );
      const right = spans.map(([, end], i): Span => [left[i][1], end]);
      // Only the smaller side's histogram is built; the other is what remains of the parent's.
      const leftIsSmall = 2 * left[0][1] < spans[0][0] + spans[0][1];
      const small = build((leftIsSmall ? left : right)[0]);
      if (histogram) combine(histogram, small, size, -1, 0);
      const large = histogram || build((leftIsSmall ? right : left)[0]);
      add(left, leftIsSmall ? small : large, g, h);
      add(right, leftIsSmall ? large : small, gradient - g, curvature - h);
    }
    latest = [draft, nodes];
    return latest;
  };

  return {
    grow,
    /** Takes `value` from the steps of a span's rows, and gives their sum of curvature × step². */
    shift: ([start, end]: Span, value: number) => shift(rowsAt + 4 * start, end - start, stepsAt, weightsAt, value),
    rows: new Int32Array(f64.buffer, rowsAt, n),
    steps: new Float64Array(f64.buffer, stepsAt, n),
    curvatures: new Float64Array(f64.buffer, curvaturesAt, n),
  };
}
