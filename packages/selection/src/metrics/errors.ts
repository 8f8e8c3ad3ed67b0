import { checkFinite, checkOptions, fail, type Matrix, readMatrix, readWeights, type Table } from '@predictors/core';
import type { MetricOptions } from './metric';

/** One target's residuals r = y − predicted, over the rows whose weight is not 0. The means are weighted. */
export interface Errors {
  readonly rows: number;
  readonly meanSquare: number;
  readonly rootMeanSquare: number;
  readonly meanAbsolute: number;
  readonly mean: number;
  readonly largest: number;
}

/** Measures y's distance from a constant, in place of the predictions. */
export type ErrorsAround = (constant: number) => Errors;

const BLOCK = 512;

/** Checks a metric's arguments, and scores each target. `first` is the first y that counts. */
export function scoreTargets(
  caller: string,
  y: Table,
  predicted: Table,
  options: MetricOptions | undefined,
  score: (errors: Errors, around: ErrorsAround, first: number) => number,
): number[] {
  const Y = readMatrix(caller, 'y', y);
  const P = readMatrix(caller, 'predicted', predicted);
  const { rows, cols } = Y;
  if (!rows || !cols) fail(caller, 'y is empty; there is nothing to score');
  if (P.rows !== rows || P.cols !== cols) fail(caller, `y is ${rows} × ${cols} but predicted is ${P.rows} × ${P.cols}`);
  const weights = readWeights(caller, checkOptions(caller, options, { weights: 0 }).weights, rows);
  const firstRow = weights?.findIndex(Boolean) ?? 0;
  const scores: number[] = [];
  for (let j = 0; j < cols; j++) {
    const errors = measure(Y, j, weights, P.data.subarray(j), cols);
    if (!Number.isFinite(errors.largest)) {
      checkFinite(caller, 'y', Y, weights);
      checkFinite(caller, 'predicted', P, weights);
      fail(caller, 'y and predicted differ by more than the largest number; scale both down');
    }
    scores.push(
      score(errors, (constant) => measure(Y, j, weights, Float64Array.of(constant), 0), Y.data[firstRow * cols + j]),
    );
  }
  return scores;
}

/** All the sums in one pass. A `stride` of 0 compares every row with one number. */
function measure(
  Y: Matrix,
  column: number,
  weights: Float64Array | undefined,
  predicted: Float64Array,
  stride: number,
  unit = 1,
): Errors {
  const sums = { rows: 0, total: 0, squares: 0, absolutes: 0, sum: 0, largest: 0 };
  // In blocks, which rounds less, and which engines compile far better than one long loop.
  for (let start = 0; start < Y.rows; start += BLOCK) {
    addBlock(sums, Y, column, weights, predicted, stride, 1 / unit, start);
  }
  const { rows, total, squares, absolutes, sum, largest } = sums;
  // Again in units of a power of two, which is exact, where the squares could overflow or vanish.
  const exponent = Math.floor(Math.log2(largest));
  if (Math.abs(exponent) > 200 && Number.isFinite(exponent)) {
    return measure(Y, column, weights, predicted, stride, 2 ** Math.max(-1000, Math.min(exponent, 1000)));
  }
  return {
    rows,
    meanSquare: (squares / total) * unit * unit,
    rootMeanSquare: Math.sqrt(squares / total) * unit,
    meanAbsolute: (absolutes / total) * unit,
    mean: (sum / total) * unit,
    largest: Number.isNaN(absolutes) ? NaN : largest * unit,
  };
}

function addBlock(
  sums: Record<'rows' | 'total' | 'squares' | 'absolutes' | 'sum' | 'largest', number>,
  { rows, cols, data }: Matrix,
  column: number,
  weights: Float64Array | undefined,
  predicted: Float64Array,
  stride: number,
  scale: number,
  start: number,
): void {
  let count = 0;
  let total = 0;
  let squares = 0;
  let absolutes = 0;
  let sum = 0;
  let largest = 0;
  for (let i = start, end = Math.min(rows, start + BLOCK); i < end; i++) {
    const weight = weights ? weights[i] : 1;
    if (!weight) continue;
    const r = (data[i * cols + column] - predicted[i * stride]) * scale;
    count++;
    total += weight;
    squares += weight * r * r;
    absolutes += weight * Math.abs(r);
    sum += weight * r;
    if (Math.abs(r) > largest) largest = Math.abs(r);
  }
  sums.rows += count;
  sums.total += total;
  sums.squares += squares;
  sums.absolutes += absolutes;
  sums.sum += sum;
  sums.largest = Math.max(sums.largest, largest);
}
