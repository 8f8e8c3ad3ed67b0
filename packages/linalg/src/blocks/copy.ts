import type { Matrix } from '@predictors/core';
import type { View } from './view';

/** Fills a view from the block of `source` that starts at (row, col). */
export function copyIn(view: View, source: Matrix, row = 0, col = 0): void {
  const { heap, at, rows, cols, rowStep, colStep } = view;
  copy(rows, cols, heap.f64, at, rowStep, colStep, source.data, row * source.cols + col, source.cols, 1);
}

/** Writes a view to the block of `target` that starts at (row, col). */
export function copyOut(view: View, target: Matrix, row = 0, col = 0): void {
  const { heap, at, rows, cols, rowStep, colStep } = view;
  copy(rows, cols, target.data, row * target.cols + col, target.cols, 1, heap.f64, at, rowStep, colStep);
}

export function copyView(to: View, { heap, at, rows, cols, rowStep, colStep }: View): void {
  copy(rows, cols, heap.f64, to.at, to.rowStep, to.colStep, heap.f64, at, rowStep, colStep);
}

export function toMatrix(view: View): Matrix {
  const matrix = { rows: view.rows, cols: view.cols, data: new Float64Array(view.rows * view.cols) };
  copyOut(view, matrix);
  return matrix;
}

/** Copies a block between any two layouts. */
export function copy(
  rows: number,
  cols: number,
  target: Float64Array,
  to: number,
  toRowStep: number,
  toColStep: number,
  source: Float64Array,
  from: number,
  rowStep: number,
  colStep: number,
): void {
  if (cols > 48 && colStep === 1 && toColStep === 1) {
    for (let i = 0; i < rows; i++, from += rowStep) target.set(source.subarray(from, from + cols), to + i * toRowStep);
    return;
  }
  // Bands of rows keep both sides of a transposition in the cache.
  for (let band = 0; band < rows; band += 16) {
    const height = Math.min(16, rows - band);
    for (let j = 0; j < cols; j++) {
      let write = to + band * toRowStep + j * toColStep;
      let read = from + band * rowStep + j * colStep;
      for (let i = 0; i < height; i++, write += toRowStep, read += rowStep) target[write] = source[read];
    }
  }
}
