import { indices } from '@predictors/core';
import { MISSING_RANK } from '../kernels/sortedColumns';
import { linearWidth, predictLinear } from '../model/linearLeaf';
import type { Leaves } from './growTree';
import type { Cut, Range, SortedTable } from './sortedTable';

/** A cut is scored by refitting its own column and this many of the node's strongest. */
const REFITTED = 10;
/** Each feature is tried at about this many places, and the best is then narrowed down to a row. */
const PLACES = 12;
/** Features are compared on about this many of a node's rows. */
const SAMPLE = 2048;

/**
 * A ridge regression in each leaf. Its penalty is that of a normal prior under which the columns together could
 * explain all of y, so it grows with the leaf's noise and vanishes where there is none.
 */
export function linearLeaves(table: SortedTable): Leaves {
  const { X, Y, scales, features, rowAt, rankAt, weightOf, summary } = table;
  const { cols: d, data } = X;
  const k = Y.cols;
  const everyColumn = indices(d);
  const inverseSpreads = new Float64Array(d);
  const residuals = new Float64Array(Y.data.length);
  const centers = new Float64Array(d);
  const strengths = new Float64Array(d);
  const z = new Float64Array(1 + d + k);
  let lambda = 0;

  /** Adds a row to the lower triangle of the products of 1, the standardised `columns` and the residuals. */
  const addRow = (gram: Float64Array, columns: Int32Array, row: number, weight: number) => {
    let size = 0;
    z[size++] = 1;
    for (let c = 0; c < columns.length; c++) {
      const j = columns[c];
      z[size++] = (data[row * d + j] - centers[j]) * inverseSpreads[j] || 0;
    }
    for (let t = 0; t < k; t++) z[size++] = residuals[row * k + t];
    for (let a = 0; a < size; a++) {
      const weighted = weight * z[a];
      if (weighted) for (let b = 0; b <= a; b++) gram[a * size + b] += weighted * z[b];
    }
  };

  const findCenters = ({ start, end, list }: Range) => {
    const totals = new Float64Array(d);
    centers.fill(0);
    for (let at = start; at < end; at++) {
      const row = rowAt(list, at);
      const weight = weightOf(row);
      for (let j = 0; j < d; j++) {
        const x = data[row * d + j];
        if (Number.isNaN(x)) continue;
        totals[j] += weight;
        centers[j] += (weight / totals[j]) * (x - centers[j]);
      }
    }
  };

  /** A tree's root sets the columns' scales: their root mean square distance from the centre. */
  const findSpreads = ({ end }: Range) => {
    for (let j = 0; j < d; j++) {
      const distance = (at: number) => Math.abs(data[rowAt(0, at) * d + j] - centers[j]) || 0;
      let most = 0;
      let sum = 0;
      for (let at = 0; at < end; at++) most = Math.max(most, distance(at));
      for (let at = 0; at < end; at++) sum += weightOf(rowAt(0, at)) * (distance(at) / most) ** 2;
      inverseSpreads[j] = most > 1e-300 ? 1 / (most * Math.sqrt(sum / summary[0])) : 0;
    }
  };

  const fit = (range: Range, values: Float64Array, at: number) => {
    const { start, end, list } = range;
    const spread = table.center(range);
    findCenters(range);
    if (!at) findSpreads(range);
    const size = 1 + d + k;
    const gram = new Float64Array(size * size);
    for (let place = start; place < end; place++) {
      const row = rowAt(list, place);
      for (let t = 0; t < k; t++) residuals[row * k + t] = (Y.data[row * k + t] - summary[t + 1]) * scales[t];
      addRow(gram, everyColumn, row, weightOf(row));
    }
    const rows = end - start;
    const least = 1e-12 * summary[0];
    const unexplained = rows > d + 2 ? (eliminate(gram.slice(), size, d, least) * rows) / (rows - d - 1) : spread;
    lambda = least + (d * unexplained) / (k * summary[0]);
    const error = eliminate(gram, size, d, lambda);

    values.set(centers, at + k);
    strengths.fill(0);
    for (let t = 0; t < k; t++) {
      const theta = gram.subarray((1 + d + t) * size);
      values[at + t] = summary[t + 1];
      for (let a = d; a > 0; a--) {
        for (let b = a + 1; b <= d; b++) theta[a] -= gram[b * size + a] * theta[b];
        theta[a] /= gram[a * size + a];
        strengths[a - 1] += theta[a] ** 2;
        values[at + k + (t + 1) * d + a - 1] = (theta[a] * inverseSpreads[a - 1]) / scales[t];
      }
      for (let place = start; place < end; place++) {
        const row = rowAt(list, place);
        residuals[row * k + t] = (Y.data[row * k + t] - predict(values, at, row, t)) * scales[t];
      }
    }
    // What the least penalty leaves of an exact fit is not worth splitting.
    return unexplained > 1e-10 * summary[0] ? error : 0;
  };

  const predict = (values: Float64Array, at: number, row: number, target: number) =>
    predictLinear(values, at, data, row * d, d, k, target);

  /** The best cut of a feature at about `PLACES` positions in (low, high), from one row in `skip`. */
  const scan = (
    range: Range,
    feature: number,
    others: Int32Array,
    fewest: number,
    low: number,
    high: number,
    skip: number,
  ) => {
    const { start } = range;
    const rows = range.end - start;
    const { column, oneHot } = features[feature];
    const columns = oneHot || others.includes(column) ? others : Int32Array.of(column, ...others);
    const size = 1 + columns.length + k;
    const rank = (position: number) => rankAt(feature, start + position);
    let present = rows;
    while (present && rank(present - 1) === MISSING_RANK) present--;
    if (rank(0) === rank(rows - 1)) return undefined;

    const ends: number[] = [];
    for (let to = low + 1, next = to; to <= Math.min(high, present); to++) {
      if (to < rows && (oneHot || to >= next || to === present) && rank(to - 1) !== rank(to)) {
        ends.push(to);
        next = to + (high - low) / PLACES;
      }
    }
    ends.push(rows);
    const whole = new Float64Array(size * size);
    const pieces = ends.map((end, piece) => {
      const gram = new Float64Array(size * size);
      for (let position = ends[piece - 1] ?? 0; position < end; position += skip) {
        const row = rowAt(feature, start + position);
        addRow(gram, columns, row, weightOf(row) * Math.min(skip, end - position));
      }
      for (let i = 0; i < gram.length; i++) whole[i] += gram[i];
      return gram;
    });
    const unsplit = eliminate(whole.slice(), size, columns.length, lambda);
    const left = new Float64Array(whole.length);
    const work = new Float64Array(whole.length);
    let best: (Cut & { low: number; high: number }) | undefined;
    for (const missing of present < rows && ends.includes(present) ? [rows, present] : [rows]) {
      left.fill(0);
      if (missing < rows) left.set(pieces[pieces.length - 1]);
      ends.forEach((to, piece) => {
        const from = oneHot ? (ends[piece - 1] ?? 0) : 0;
        for (let i = 0; i < left.length; i++) left[i] = (oneHot ? 0 : left[i]) + pieces[piece][i];
        const chosen = to - from + rows - missing;
        if (chosen < fewest || rows - chosen < fewest || rank(to - 1) < 0) return;
        work.set(left);
        let gain = unsplit - eliminate(work, size, columns.length, lambda);
        for (let i = 0; i < left.length; i++) work[i] = whole[i] - left[i];
        gain -= eliminate(work, size, columns.length, lambda);
        if (gain > (best?.gain ?? 0) * (1 + 1e-9)) {
          best = {
            gain,
            feature,
            from,
            to,
            missing,
            low: ends[piece - 1] ?? low,
            high: Math.min(ends[piece + 1], high),
          };
        }
      });
    }
    return best;
  };

  const search = (range: Range, fewest: number) => {
    const rows = range.end - range.start;
    const strongest = everyColumn
      .filter((j) => strengths[j] > 0 || d <= REFITTED)
      .sort((a, b) => strengths[b] - strengths[a])
      .subarray(0, REFITTED);
    let best: ReturnType<typeof scan>;
    features.forEach(({ oneHot }, feature) => {
      const cut = scan(range, feature, strongest, fewest, oneHot ? 0 : fewest - 1, rows, Math.ceil(rows / SAMPLE));
      if (cut && cut.gain > (best?.gain ?? 0) * (1 + 1e-9)) best = cut;
    });
    for (let span = rows; best && !features[best.feature].oneHot && span > PLACES && best.high - best.low < span;) {
      span = best.high - best.low;
      const closer = scan(range, best.feature, strongest, fewest, best.low, best.high, 1);
      if (!closer || (closer.missing === rows) !== (best.missing === rows)) break;
      best = closer;
    }
    return best;
  };

  return { width: linearWidth(d, k), fit, search, predict };
}

/**
 * Gaussian elimination of the intercept and `slopes` penalised columns from a lower triangle of products.
 * What remains on the targets' diagonal is the least penalised error, which it returns.
 */
function eliminate(gram: Float64Array, size: number, slopes: number, lambda: number): number {
  for (let p = 0; p <= slopes; p++) {
    const pivot = Math.max(gram[p * size + p], 0) + (p ? lambda : 1e-100);
    gram[p * size + p] = pivot;
    for (let a = p + 1; a < size; a++) {
      const factor = gram[a * size + p] / pivot;
      if (factor) for (let b = p + 1; b <= a; b++) gram[a * size + b] -= factor * gram[b * size + p];
    }
  }
  let error = 0;
  for (let t = slopes + 1; t < size; t++) error += Math.max(gram[t * size + t], 0);
  return error;
}
