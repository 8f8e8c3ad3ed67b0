import { fail, type Matrix } from '@predictors/core';
import type { smoothKernel } from '../kernels/generated/smooth';
import { solveLocal } from './solveLocal';
import type { SortedExamples } from './sortedExamples';

/** The rows whose terms are in the heap at a time. */
export const CHUNK = 128;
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
 * Gives the function that fits a polynomial to a range of places, weighted by `shares`, and writes its value at a query.
 * It is centred on the place `anchor`, not on the query, so that extrapolating costs no digits. False means overflow.
 */
export function localPolynomial(
  { X, Y, offsets, rows }: SortedExamples,
  terms: number,
  { dot, multiply }: typeof smoothKernel.script,
  f64: Float64Array,
  chunkAt: number,
  shares: Float64Array,
) {
  const { cols, data, scales } = X;
  // The chunk's columns: the shares, the other terms, the targets, and a product.
  const chunk = f64.subarray(chunkAt / 8);
  const width = terms + Y.cols;
  const columnAt = (column: number) => chunkAt + 8 * CHUNK * column;
  /** Row c has the weighted sums of column c times each term. */
  const sums = new Float64Array(width * terms);
  const z = new Float64Array(terms);

  function addChunk(count: number): void {
    for (; count & 3; count++) chunk[count] = 0;
    for (let a = 1, term = cols + 1; term < terms; a++) {
      for (let b = a; b <= cols; b++) multiply(columnAt(a), columnAt(b), columnAt(term++), count);
    }
    for (let a = 0; a < terms; a++) {
      if (a) multiply(chunkAt, columnAt(a), columnAt(width), count);
      for (let b = a || 1; b < width; b++) sums[b * terms + a] += dot(columnAt(a && width), columnAt(b), 0, count);
    }
  }

  function expand(x: Float64Array, at: number, anchor: number, into: Float64Array): Float64Array {
    into[0] = 1;
    for (let j = 0; j < cols; j++) into[j + 1] = (x[at + j] - data[anchor * cols + j]) * scales[j];
    for (let a = 1, term = cols + 1; term < terms; a++)
      for (let b = a; b <= cols; b++) into[term++] = into[a] * into[b];
    return into;
  }

  return (
    anchor: number,
    start: number,
    end: number,
    queries: Float64Array,
    query: number,
    out: Float64Array,
    userShares?: Float64Array,
  ): boolean => {
    sums.fill(0);
    let count = 0;
    let total = 0;
    for (let i = start; i < end; i++) {
      if (!shares[i]) continue;
      total += chunk[count] = shares[i];
      for (let j = 0; j < cols; j++)
        chunk[(j + 1) * CHUNK + count] = (data[i * cols + j] - data[anchor * cols + j]) * scales[j];
      for (let t = 0; t < Y.cols; t++) chunk[(terms + t) * CHUNK + count] = Y.data[i * Y.cols + t] - offsets[t];
      if (++count < CHUNK) continue;
      addChunk(count);
      count = 0;
    }
    addChunk(count);
    sums[0] = total;
    solveLocal(sums, expand(queries, query * cols, anchor, z), terms);
    for (let t = 0; t < Y.cols; t++) {
      let value = 0;
      for (let a = 0; a < terms; a++) value += z[a] * sums[(terms + t) * terms + a];
      if (!Number.isFinite((out[query * Y.cols + t] = offsets[t] + value))) return false;
    }
    for (let i = start; userShares && i < end; i++) {
      if (shares[i])
        userShares[rows[i]] =
          shares[i] *
          expand(data, i * cols, anchor, sums)
            .subarray(0, terms)
            .reduce((sum, x, a) => sum + x * z[a], 0);
    }
    return true;
  };
}
