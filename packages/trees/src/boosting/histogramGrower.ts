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

/** A node's rows are `rows[start, end)`. Those that follow the tree without shaping it are `[idleStart, idleEnd)`. */
export interface Node {
  readonly start: number;
  readonly end: number;
  readonly idleStart: number;
  readonly idleEnd: number;
  gradient: number;
  curvature: number;
  /** The address of its histogram, or 0. */
  histogram: number;
  /** Its best split: the left side is bins `from` to `to`, or all of a one-hot run but `to`. */
  gain: number;
  feature: number;
  from: number;
  to: number;
  leftGradient: number;
  leftCurvature: number;
}

export type Growth = [draft: Draft, nodes: Node[]];
export type Grower = ReturnType<typeof histogramGrower>;

/** Rows in one call of the kernel: their gradients stay in the cache for all the features. */
const BLOCK = (globalThis as any).B ?? 1024;

/**
 * Bins `X` and grows trees leaf by leaf on the `gradients` and `curvatures` of the `rows` that it shows.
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
  const edges = features.map((feature) => findEdges(X, feature, 256, random));
  const slots = ((features.length || 1) + 3) & ~3;
  const starts = [0];
  for (let f = 0; f < slots; f++) starts.push(starts[f] + 16 * (edges[f]?.length ?? 16));
  const countsAt = uniform ? 0 : starts[slots];
  const size = starts[slots] + countsAt;
  // Leaves past this many keep no histogram, so their children's are both built from the rows.
  const kept = Math.min(mostLeaves, Math.floor(Math.max(8e6, 4 * X.data.length) / size));
  const [heap, [bins, startsAt, rowsAt, spare, stepsAt, curvaturesAt, pairs, bestAt, pool]] = createHeap('boosting', [
    slots * n,
    4 * slots,
    4 * n,
    4 * n,
    8 * n,
    uniform ? 0 : 8 * n,
    20 * BLOCK + 4,
    24,
    size * (kept + 3),
  ]);
  const kernel = link(heap, histogramKernel);
  const { f64 } = heap;
  const bytes = new Uint8Array(f64.buffer, bins, slots * n);
  // Unused slots spread over 16 bins, since adding to one bin again and again would stall.
  for (let f = features.length; f < slots; f++) for (let i = 0; i < n; i++) bytes[binOffset(f, n) + 4 * i] = i & 15;
  writeBins(X, features, edges, bytes);
  new Int32Array(f64.buffer, startsAt).set(starts.slice(0, slots));
  const best = f64.subarray(bestAt / 8);
  const order = indices(features.length);

  const build = (histogram: number, { start, end }: Node) => {
    f64.fill(0, histogram / 8, (histogram + size) / 8);
    for (let at = start; at < end; at += BLOCK) {
      const add = (to: number, curvatures: number) =>
        kernel.accumulate(
          to,
          startsAt,
          slots,
          bins,
          n,
          rowsAt + 4 * at,
          Math.min(BLOCK, end - at),
          stepsAt,
          curvatures,
          pairs,
        );
      add(histogram + countsAt, 0);
      if (countsAt) add(histogram, curvaturesAt);
    }
  };

  const findSplit = (node: Node, { minLeafSize, columnFraction, lambda, jitter = 0 }: Shape) => {
    const { gradient, curvature, histogram } = node;
    const count = node.end - node.start;
    const unsplit = gradient ** 2 / (curvature + lambda);
    const wanted = Math.ceil(columnFraction * order.length);
    let score = 0;
    const countIn = (f: number, bin: number) => f64[(histogram + countsAt + starts[f]) / 8 + 2 * bin + 1];
    shuffle(order, random, wanted < order.length ? wanted : 0);
    for (let i = 0; i < order.length && count >= 2 * minLeafSize && (i < wanted || node.feature < 0); i++) {
      const f = order[i];
      const { column, oneHot } = features[f];
      const at = histogram + starts[f];
      const luck = jitter ? 1 - jitter * random() : 1;
      best[0] = unsplit * (1 + 1e-9) + score / luck;
      // Missing values, in bin 0, are tried on the right and then on the left.
      for (let from = 1; from >= (oneHot || !countIn(f, 0) ? 1 : 0); from--) {
        const to = kernel.scan(
          at,
          at + countsAt,
          from,
          edges[f].length,
          oneHot ? 0 : 1,
          monotone?.[column] ?? 0,
          gradient,
          curvature + 2 * lambda,
          count,
          minLeafSize,
          lambda,
          bestAt,
        );
        if (to < 0) continue;
        node.gain = best[0] - unsplit;
        score = node.gain * luck;
        node.feature = f;
        node.from = from;
        node.to = to;
      }
    }
    const { feature, to } = node;
    if (feature < 0) return;
    const { oneHot } = features[feature];
    node.leftGradient = oneHot ? gradient - best[1] : best[1];
    node.leftCurvature = oneHot ? curvature - best[2] : best[2];
    // Where no row was missing, missing values join the heavier side.
    if (oneHot || !countIn(feature, 0)) node.from = +(2 * node.leftCurvature < curvature);
    if (oneHot) return;
    // The cut goes in the middle of any empty bins.
    let next = to + 1;
    while (next < edges[feature].length && !countIn(feature, next)) next++;
    node.to = next < edges[feature].length ? (to + next - 1) >> 1 : next - 1;
  };

  let latest: Node[] | undefined;

  /**
   * Grows on the first `count` rows. The draft lacks values, and its nodes are numbered as in `nodes`. `previous` is
   * the tree before, where the rows are the same and each gradient has only fallen by its curvature × its leaf's value.
   */
  const grow = (count: number, shape: Shape, previous?: Growth): Growth => {
    const draft = emptyDraft();
    // Then the root's histogram follows from the last leaves', with no pass over the rows.
    let carried = 0;
    if (previous && previous[1] === latest && kept === mostLeaves && count > 400 * shape.maxLeaves) {
      const [{ splits, values }, old] = previous;
      old.forEach(({ histogram }, i) => {
        if (!splits[i]) kernel.carry(carried || histogram, histogram, size, carried ? 1 : 0, values[i]);
        if (!splits[i]) carried ||= histogram;
      });
    }
    const free = Array.from({ length: kept + 3 }, (_, slot) => pool + slot * size).filter((at) => at !== carried);
    const nodes: Node[] = [];
    latest = nodes;
    const add = (start: number, end: number, idleStart: number, idleEnd: number, g: number, h: number) => {
      const node = {
        start,
        end,
        idleStart,
        idleEnd,
        gradient: g,
        curvature: h,
        histogram: 0,
        gain: 0,
        feature: -1,
        from: 0,
        to: 0,
        leftGradient: 0,
        leftCurvature: 0,
      };
      draft.splits[nodes.length] = draft.thresholds[nodes.length] = draft.lefts[nodes.length] = 0;
      nodes.push(node);
      return node;
    };
    const fill = (node: Node) => {
      node.histogram = free.pop() as number;
      build(node.histogram, node);
    };
    const search = (node: Node) => {
      findSplit(node, shape);
      if (free.length > 2) return;
      free.push(node.histogram);
      node.histogram = 0;
    };
    const root = add(0, count, count, n, 0, 0);
    root.histogram = carried;
    if (!carried) fill(root);
    for (let at = root.histogram / 8; at < (root.histogram + starts[1]) / 8; at += 2) {
      root.gradient += f64[at];
      root.curvature += f64[at + 1];
    }
    search(root);

    for (let leaves = 2; leaves <= shape.maxLeaves; leaves++) {
      let index = 0;
      for (let i = 1; i < nodes.length; i++) if (nodes[i].gain > nodes[index].gain) index = i;
      const parent = nodes[index];
      if (!parent.gain) break;
      parent.gain = 0;
      const { start, end, idleStart, idleEnd, feature, from, to, leftGradient, leftCurvature } = parent;
      const { column, oneHot } = features[feature];
      draft.splits[index] = splitCode(oneHot ? column + to - 1 : column, from ? 0 : MISSING_LEFT);
      draft.thresholds[index] = edges[feature][to];
      draft.lefts[index] = nodes.length;
      const part = (first: number, last: number) =>
        first +
        kernel.partition(
          rowsAt + 4 * first,
          last - first,
          bins + binOffset(feature, n),
          oneHot ? to + 1 : from,
          oneHot ? 254 : to - from,
          spare,
        );
      const middle = part(start, end);
      const idleMiddle = part(idleStart, idleEnd);
      const left = add(start, middle, idleStart, idleMiddle, leftGradient, leftCurvature);
      const right = add(
        middle,
        end,
        idleMiddle,
        idleEnd,
        parent.gradient - leftGradient,
        parent.curvature - leftCurvature,
      );

      const [small, large] = middle - start < end - middle ? [left, right] : [right, left];
      fill(small);
      large.histogram = parent.histogram;
      if (large.histogram) kernel.subtract(large.histogram, small.histogram, size / 8);
      else fill(large);
      search(small);
      search(large);
    }
    return [draft, nodes];
  };

  return {
    grow,
    rows: new Int32Array(f64.buffer, rowsAt, n),
    steps: new Float64Array(f64.buffer, stepsAt, n),
    curvatures: uniform ? undefined : new Float64Array(f64.buffer, curvaturesAt, n),
  };
}
