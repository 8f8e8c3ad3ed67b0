import { createRandom, normal } from '@predictors/core';

/** Friedman's first function of uniform columns, plus noise. Columns that are not there count as 0.5. */
export function friedman(rows: number, cols: number, seed = 1, noise = 1): { X: number[][]; y: number[] } {
  const random = createRandom(seed);
  const X = Array.from({ length: rows }, () => Array.from({ length: cols }, random));
  const y = X.map(
    ([a, b = 0.5, c = 0.5, d = 0.5, e = 0.5]) =>
      10 * Math.sin(Math.PI * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e + noise * normal(random),
  );
  return { X, y };
}

/** Values on a grid of 1/4096, so that a Float32Array holds them exactly. */
export function sampleTable(rows: number, cols: number, seed: number): { X: number[][]; y: number[] } {
  const { X, y } = friedman(rows, cols, seed, 0.5);
  const snap = (x: number) => Math.ceil(x * 4096) / 4096;
  return { X: X.map((row) => row.map(snap)), y: y.map((value) => snap(value + 5)) };
}

export function asMatrix(rows: number[][]): { rows: number; cols: number; data: Float64Array } {
  return { rows: rows.length, cols: rows[0].length, data: Float64Array.from(rows.flat()) };
}

export function asRecords(rows: number[][]): Record<string, number>[] {
  return rows.map((row) => Object.fromEntries(row.map((value, j) => [`c${j}`, value])));
}

/** A matrix whose data starts part of the way into its buffer. */
export function asOffsetMatrix(rows: number[][]): ReturnType<typeof asMatrix> {
  return { ...asMatrix(rows), data: Float64Array.from([NaN, ...rows.flat(), NaN]).subarray(1, -1) };
}
