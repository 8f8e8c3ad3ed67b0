import { takeMatrixRows, takeRows } from '@predictors/core';
import { INSIDE, type Smoother } from '../smoothers/smoother';
import { solveLocal } from '../smoothers/solveLocal';
import { placeOf, type SortedExamples } from '../smoothers/sortedExamples';
import { type Block, type Points, summarize } from './summarize';

/** One query's window, and what has been summed over it. */
interface Window {
  readonly rows: Points;
  readonly nodes: Points;
  readonly nodeCount: number;
  readonly quadratic: boolean;
  /** With v = (x − anchor) / radius: Σ w·vᵖ for p from 0 to 4, and then Σ w·y·vᵖ for p from 0 to 2. */
  readonly sums: Float64Array;
  query: number;
  anchor: number;
  radius: number;
  skip: number;
}

/**
 * LOESS of one target on one column, in O(log n) a query. On either side of the query the tricube is a polynomial of
 * degree 9, so a block of rows sums exactly as its nodes do. Empty windows and overflows are left to `general`.
 */
export function lineSmoother(examples: SortedExamples, degree: number, general: Smoother): Smoother {
  const {
    X,
    Y,
    weights,
    offsets: [offset],
    diameter,
  } = examples;
  const { rows: count, data: x } = X;
  const rows = new Float64Array(3 * count);
  for (let i = 0; i < count; i++) {
    rows[3 * i] = x[i];
    rows[3 * i + 1] = weights[i];
    rows[3 * i + 2] = weights[i] * (Y.data[i] - offset);
  }
  const nodeCount = 10 + 2 * degree;
  const { root, nodes } = summarize(rows, nodeCount);
  const sums = new Float64Array(8);
  const window: Window = {
    rows,
    nodes,
    nodeCount,
    quadratic: degree > 1,
    sums,
    query: NaN,
    anchor: NaN,
    radius: NaN,
    skip: -1,
  };
  const terms = degree + 1;
  const A = new Float64Array(9);
  const z = new Float64Array(3);

  return (fit, queries, out, skips) => {
    const k = (fit.k as number) + (skips ? 1 : 0);
    const left: number[] = [];
    for (let i = 0; i < queries.rows; i++) {
      const query = queries.data[i];
      // The k nearest rows are a run, found by where it starts.
      let start = 0;
      for (let last = count - k; start < last;) {
        const middle = (start + last) >> 1;
        if (query - x[middle] > x[middle + k] - query) start = middle + 1;
        else last = middle;
      }
      const place = Math.min(placeOf(examples, query), count - 1);
      window.query = query;
      window.anchor = x[place && query - x[place - 1] < x[place] - query ? place - 1 : place];
      window.radius = Math.max(query - x[start], x[start + k - 1] - query, 1e-300);
      window.skip = skips ? skips[i] : -1;
      sums.fill(0);
      if (window.radius * X.scales[0] < 1e4 * diameter) addBlock(window, root);

      for (let a = 0, power = 1; a < terms; a++, power *= (query - window.anchor) / window.radius) {
        z[a] = power;
        for (let b = 0; b <= a; b++) A[a * terms + b] = sums[a + b];
      }
      solveLocal(A, z, terms);
      out[i] = offset + (z[0] * sums[5] + z[1] * sums[6] + z[2] * sums[7]);
      if (!(sums[0] > 0 && Number.isFinite(out[i]))) left.push(i);
    }
    if (!left.length) return;
    const rest = new Float64Array(left.length);
    general(fit, takeMatrixRows(queries, left), rest, skips && takeRows(skips, left));
    for (let i = 0; i < left.length; i++) out[left[i]] = rest[i];
  };
}

function addBlock(window: Window, { start, end, low, high, at, left, right }: Block): void {
  const { query, anchor, radius, skip, rows } = window;
  if (low - query >= radius || query - high >= radius) return;
  // Away from the anchor and the edge no summand nears 0 within the block, so its sum keeps its relative precision.
  const room = Math.min(Math.max(low - anchor, anchor - high), radius * INSIDE - Math.max(high - query, query - low));
  const skips = skip >= start && skip < end;
  if (8 * room >= high - low && !skips) addPoints(window, window.nodes, at, at + 3 * window.nodeCount, low - anchor);
  else if (right) {
    addBlock(window, left as Block);
    addBlock(window, right);
  } else {
    if (skips) addPoints(window, rows, 3 * start, 3 * skip, -anchor);
    addPoints(window, rows, 3 * (skips ? skip + 1 : start), 3 * end, -anchor);
  }
}

function addPoints(
  { sums, query, anchor, radius, quadratic }: Window,
  points: Points,
  from: number,
  to: number,
  shift: number,
): void {
  const scale = 1 / radius;
  const center = (query - anchor) * scale;
  let s0 = 0,
    s1 = 0,
    s2 = 0,
    s3 = 0,
    s4 = 0,
    t0 = 0,
    t1 = 0,
    t2 = 0;
  for (; from < to; from += 3) {
    const v = (points[from] + shift) * scale;
    const u = Math.abs(v - center);
    if (u > INSIDE) continue;
    const root = 1 - u * u * u;
    const kernel = root * root * root;
    const w = kernel * points[from + 1];
    const wy = kernel * points[from + 2];
    s0 += w;
    s1 += w * v;
    s2 += w * v * v;
    t0 += wy;
    t1 += wy * v;
    if (!quadratic) continue;
    s3 += w * v * v * v;
    s4 += w * v * v * v * v;
    t2 += wy * v * v;
  }
  sums[0] += s0;
  sums[1] += s1;
  sums[2] += s2;
  sums[3] += s3;
  sums[4] += s4;
  sums[5] += t0;
  sums[6] += t1;
  sums[7] += t2;
}
