import type { Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { swap } from '../blocks/order';
import { largest } from '../blocks/scaling';
import { augment } from './augment';

/** Elimination with partial pivoting, for a system whose determinant shows that it is far from singular. */
export function tinySolve(A: Matrix, B?: Matrix): Matrix | undefined {
  const block = augment(A, B);
  if (!block) return undefined;
  const n = A.rows;
  const { cols } = B ?? A;
  const width = n + cols;
  const size = largest(A.data);
  let determinant = 1;
  for (let k = 0, top = 0; k < n; k++, top += width) {
    let best = top;
    for (let row = top; row < block.length; row += width) {
      if (Math.abs(block[row + k]) > Math.abs(block[best + k])) best = row;
    }
    swap(block, top, best, width);
    determinant *= block[top + k] / size;
    for (let row = top + width; row < block.length; row += width) {
      const factor = block[row + k] / block[top + k];
      for (let j = k + 1; j < width; j++) block[row + j] -= factor * block[top + j];
    }
  }
  if (!(Math.abs(determinant) > 1e-6)) return undefined;
  const X = blank(n, cols);
  for (let i = n - 1; i >= 0; i--) {
    for (let j = 0; j < cols; j++) {
      let sum = block[i * width + n + j];
      for (let k = i + 1; k < n; k++) sum -= block[i * width + k] * X.data[k * cols + j];
      X.data[i * cols + j] = sum / block[i * width + i];
    }
  }
  return X;
}
