import { createRandom, type Matrix, type Random } from '@predictors/core';

export interface KMeansOptions {
  /** Each above 0. A weight of 2 is a repeated row. */
  readonly weights?: Float64Array;
  readonly seed?: number;
  /** The most rounds of Lloyd's algorithm after seeding. */
  readonly iterations?: number;
}

export interface Clustering {
  /** Each is the weighted mean of its rows, and none is without rows. */
  readonly centers: Matrix;
  /** Each row's centre. */
  readonly labels: Int32Array;
  /** Each centre's total weight. */
  readonly weights: Float64Array;
}

/**
 * Lowers Σ w·‖x − centre‖² by Lloyd's algorithm from a k-means++ start (Arthur and Vassilvitskii, 2007).
 * `X` is finite and has rows. With fewer distinct rows than `clusters`, there are fewer centres.
 * A round costs O(n · clusters · d) at most.
 */
export function kMeans(
  X: Matrix,
  clusters: number,
  { weights, seed, iterations = 20 }: KMeansOptions = {},
): Clustering {
  const { rows, cols, data } = X;
  const w = weights ?? new Float64Array(rows).fill(1);
  const labels = new Int32Array(rows);
  const distance = squaredDistanceFor(X);
  const centers = seedCenters(X, w, Math.min(clusters, rows), labels, distance, createRandom(seed));
  const count = centers.rows;
  const gaps = new Float64Array(count);

  let totals = moveCenters(X, w, labels, centers);
  for (let round = 0, changed = true; changed && round < iterations; round++) {
    changed = false;
    const members: number[][] = Array.from(totals, () => []);
    for (let i = 0; i < rows; i++) members[labels[i]].push(i);
    for (let own = 0; own < count; own++) {
      // By the triangle inequality, a centre twice as far from a row's own as the row is cannot be nearer.
      const reaches = members[own].map((i) => 4 * distance(data, i * cols, centers.data, own * cols));
      const widest = reaches.reduce((a, b) => Math.max(a, b), 0);
      const rivals: number[] = [];
      for (let c = 0; c < count; c++) {
        gaps[c] = distance(centers.data, own * cols, centers.data, c * cols);
        if (gaps[c] < widest && c !== own) rivals.push(c);
      }
      rivals.sort((a, b) => gaps[a] - gaps[b]);
      for (const [member, i] of members[own].entries()) {
        let best = reaches[member] / 4;
        for (const c of rivals) {
          if (gaps[c] >= reaches[member]) break;
          const candidate = distance(data, i * cols, centers.data, c * cols);
          if (candidate >= best) continue;
          best = candidate;
          labels[i] = c;
          changed = true;
        }
      }
    }
    totals = moveCenters(X, w, labels, centers);
  }
  return dropEmpty(centers, labels, totals);
}

/** The weighted mean of each cluster's rows of `table`, such as their targets. */
export function groupMeans(table: Matrix, { centers: { rows }, labels }: Clustering, weights?: Float64Array): Matrix {
  const { cols, data } = table;
  const means = { rows, cols, data: new Float64Array(rows * cols) };
  for (let at = 0; at < data.length; at++) means.data[labels[Math.floor(at / cols)] * cols + (at % cols)] = data[at];
  moveCenters(table, weights ?? new Float64Array(table.rows).fill(1), labels, means);
  return means;
}

type Distance = (a: Float64Array, atA: number, b: Float64Array, atB: number) => number;

/** Measures in units of the data's extent, so that squares neither overflow nor vanish. */
function squaredDistanceFor({ cols, data }: Matrix): Distance {
  let extent = 1e-300;
  for (let at = cols; at < data.length; at++) extent = Math.max(extent, Math.abs(data[at] - data[at - cols]));
  const scale = 2 ** -Math.ceil(Math.log2(extent));
  return (a, atA, b, atB) => {
    let sum = 0;
    for (let j = 0; j < cols; j++) {
      const difference = (a[atA + j] - b[atB + j]) * scale;
      sum += difference * difference;
    }
    return sum;
  };
}

/** Draws each centre from the rows, with chances w · (distance to the nearest centre so far)², and labels the rows. */
function seedCenters(
  { rows, cols, data }: Matrix,
  weights: Float64Array,
  most: number,
  labels: Int32Array,
  distance: Distance,
  random: Random,
): Matrix {
  const centers = new Float64Array(most * cols);
  const nearest = new Float64Array(rows).fill(Infinity);
  const chances = weights.slice();
  const gaps = new Float64Array(most);
  let total = weights.reduce((sum, weight) => sum + weight);
  let count = 0;
  for (; count < most && total > 0; count++) {
    let drawn = 0;
    for (let i = 0, left = random() * total; i < rows && left >= 0; left -= chances[i++]) if (chances[i]) drawn = i;
    centers.set(data.subarray(drawn * cols, (drawn + 1) * cols), count * cols);
    for (let c = 0; c < count; c++) gaps[c] = distance(centers, c * cols, centers, count * cols);
    total = 0;
    for (let i = 0; i < rows; i++) {
      const candidate = gaps[labels[i]] < 4 * nearest[i] ? distance(data, i * cols, centers, count * cols) : Infinity;
      if (candidate < nearest[i]) {
        nearest[i] = candidate;
        chances[i] = weights[i] * candidate;
        labels[i] = count;
      }
      total += chances[i];
    }
  }
  return { rows: count, cols, data: centers.slice(0, count * cols) };
}

/** Moves each centre to the mean of its rows, and gives their weights. Summing offsets keeps timestamps exact. */
function moveCenters({ rows, cols, data }: Matrix, weights: Float64Array, labels: Int32Array, centers: Matrix) {
  const totals = new Float64Array(centers.rows);
  const offsets = new Float64Array(centers.data.length);
  for (let i = 0; i < rows; i++) totals[labels[i]] += weights[i];
  for (let i = 0; i < rows; i++) {
    const share = weights[i] / totals[labels[i]];
    for (let j = 0, at = labels[i] * cols; j < cols; j++, at++) {
      offsets[at] += share * (data[i * cols + j] - centers.data[at]);
    }
  }
  for (let at = 0; at < offsets.length; at++) centers.data[at] += offsets[at];
  return totals;
}

function dropEmpty({ cols, data }: Matrix, labels: Int32Array, totals: Float64Array): Clustering {
  let rows = 0;
  const renumbered = totals.map((total) => (total ? rows++ : 0));
  return {
    centers: { rows, cols, data: data.filter((_, at) => totals[Math.floor(at / cols)]) },
    labels: labels.map((label) => renumbered[label]),
    weights: totals.filter(Boolean),
  };
}
