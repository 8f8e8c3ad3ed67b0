import { link } from '@predictors/core';
import { addProduct } from '../blocks/addProduct';
import { swap } from '../blocks/order';
import { firstHalf, solveTriangular } from '../blocks/solveTriangular';
import { part, type View } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';

/**
 * Toledo's recursive elimination with partial pivoting, on `count` columns from `first`. A becomes a unit lower
 * triangle and an upper one, and B's rows are exchanged with A's.
 */
export function luInPlace(A: View, B: View, first = 0, count = A.cols): void {
  if (count <= 8 || A.rows - first <= 48) {
    eliminate(A, B, first, first + count);
    return;
  }
  const half = firstHalf(count);
  const middle = first + half;
  luInPlace(A, B, first, half);
  const side = part(A, first, middle, half, count - half);
  solveTriangular(part(A, first, first, half, half), false, true, side);
  const below = A.rows - middle;
  addProduct(part(A, middle, middle, below, count - half), part(A, middle, first, below, half), side, -1);
  luInPlace(A, B, middle, count - half);
}

function eliminate({ heap, at, rows: n, rowStep }: View, B: View, first: number, end: number): void {
  const { f64 } = heap;
  const { addLines } = link(heap, factorKernel);
  for (let k = first; k < end; k++) {
    let best = k;
    let pivot = 0;
    for (let i = k; i < n; i++) {
      const value = f64[at + i * rowStep + k];
      if (Math.abs(value) > Math.abs(pivot)) {
        pivot = value;
        best = i;
      }
    }
    swap(f64, at + k * rowStep, at + best * rowStep, n);
    swap(f64, B.at + k * B.rowStep, B.at + best * B.rowStep, B.cols);
    if (!pivot || k === n - 1) continue;
    const corner = at + k * rowStep + k;
    for (let i = 1; i < n - k; i++) f64[corner + i * rowStep] /= pivot;
    const below = 8 * (corner + rowStep);
    addLines(below + 8, rowStep, 8 * corner + 8, 0, n - k - 1, end - k - 1, below, rowStep, -1);
  }
}
