import { fail, type Matrix } from '@predictors/core';
import type { smoothKernel } from '../kernels/generated/smooth';
import { solveLocal } from './solveLocal';
import type { SortedExamples } from './sortedExamples';

/** The rows whose terms are in the heap at a time, as the `gather` kernel lays them out. */
export const CHUNK = 256;
const MAX_TERMS = 512;

export function countTerms(caller: string, cols: number, degree: number): number {
  const terms = [1, cols + 1, ((cols + 1) * (cols + 2)) / 2][degree];
  if (terms > MAX_TERMS) {
    fail(
      caller,
      `degree ${degree} in ${cols} columns has ${terms} terms, and the limit is ${MAX_TERMS}; use fewer columns`,
    );
  }
  return terms;
}

/** About how many multiplications a query takes when its window holds every row. */
export function queryCost(caller: string, { rows, cols }: Matrix, degree: number): number {
  const terms = countTerms(caller, cols, degree);
  return rows * (8 + 2 * cols + terms ** 2 / 2) + terms ** 3;
}

/**
 * Gives the function that fits a polynomial to a range of places, weighted by their shares, and writes its value at a query.
 * It is centred on the place `anchor`, not on the query, so that extrapolating costs no digits. False means overflow.
 */
export function localPolynomial(
  { X: { cols, data, scales }, offsets, rows }: SortedExamples,
  terms: number,
  { dot, gather, multiply }: typeof smoothKernel.script,
  f64: Float64Array,
  [YAt, stride, originAt, sharesAt, chunkAt]: number[],
) {
  const targets = offsets.length;
  const origin = f64.subarray(originAt / 8);
  for (let t = 0; t < targets; t++) origin[2 * t + 1] = 1;
  // The chunk's columns are the shares, the targets, the terms from 1 on, and a product.
  const termAt = (term: number) => chunkAt + 8 * CHUNK * (targets + term);
  /** The weighted sums of each term times each term, and then of each target times each term. */
  const sums = new Float64Array((terms + targets) * terms);
  const z = new Float64Array(terms);

  function addChunk(count: number): void {
    for (let a = 1, term = cols + 1; term < terms; a++) {
      for (let b = a; b <= cols; b++) multiply(termAt(a), termAt(b), termAt(term++), count);
    }
    for (let a = 0; a < terms; a++) {
      const weighted = a ? termAt(terms) : chunkAt;
      if (a) multiply(chunkAt, termAt(a), weighted, count);
      for (let b = a || 1; b < terms + targets; b++) {
        sums[b * terms + a] += dot(weighted, termAt(b < terms ? b : b + 1 - terms - targets), 0, count);
      }
    }
  }

  function expand(x: Float64Array, at: number, anchor: number, into: Float64Array): Float64Array {
    into[0] = 1;
    for (let j = 0; j < cols; j++) into[j + 1] = (x[at + j] - data[anchor * cols + j]) * scales[j];
    for (let a = 1, term = cols + 1; term < terms; a++) {
      for (let b = a; b <= cols; b++) into[term++] = into[a] * into[b];
    }
    return into;
  }

  return (
    total: number,
    anchor: number,
    start: number,
    end: number,
    queries: Float64Array,
    query: number,
    out: Float64Array,
    userShares?: Float64Array,
  ): boolean => {
    sums.fill(0)[0] = total;
    for (let j = 0; j < cols; j++) origin[2 * (targets + j)] = data[anchor * cols + j];
    // Chunks end at fixed places, so that a wider slab gives the same bits.
    for (let from = start, count = 0; from < end;) {
      const to = Math.min(end, (from | 63) + 1);
      count = gather(YAt, stride, originAt, sharesAt, chunkAt, targets + cols, from, to, count);
      from = to;
      if (count <= CHUNK - 64 && from < end) continue;
      addChunk(count);
      count = 0;
    }
    solveLocal(sums, expand(queries, query * cols, anchor, z), terms);
    for (let t = 0; t < targets; t++) {
      let value = 0;
      for (let a = 0; a < terms; a++) value += z[a] * sums[(terms + t) * terms + a];
      out[query * targets + t] = offsets[t] + value;
      if (!Number.isFinite(value)) return false;
    }
    for (let i = start; userShares && i < end && i < rows.length; i++) {
      const row = expand(data, i * cols, anchor, sums);
      userShares[rows[i]] += f64[sharesAt / 8 + i] * z.reduce((sum, factor, a) => sum + factor * row[a], 0);
      if (!Number.isFinite(userShares[rows[i]])) return false;
    }
    return true;
  };
}
