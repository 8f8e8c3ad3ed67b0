import { addProduct } from '../blocks/addProduct';
import { swap } from '../blocks/order';
import { firstHalf, solveTriangular } from '../blocks/solveTriangular';
import { part, type View } from '../blocks/view';

/**
 * Toledo's recursive elimination with partial pivoting, on `count` columns from `first`. A becomes a unit lower
 * triangle and an upper one, and B's rows are exchanged with A's.
 */
export function luInPlace(A: View, B: View, first = 0, count = A.cols): void {
  if (count <= 8 || A.rows - first <= 16) {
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

function eliminate({ heap: { f64 }, at, rows: n, rowStep }: View, B: View, first: number, end: number): void {
  for (let k = first; k < end; k++) {
    let best = k;
    let most = 0;
    for (let i = k; i < n; i++) {
      const size = Math.abs(f64[at + i * rowStep + k]);
      if (size > most) {
        most = size;
        best = i;
      }
    }
    const top = at + k * rowStep;
    swap(f64, top, at + best * rowStep, n);
    swap(f64, B.at + k * B.rowStep, B.at + best * B.rowStep, B.cols);
    const pivot = f64[top + k];
    if (!pivot) continue;
    for (let i = k + 1, row = top + rowStep; i < n; i++, row += rowStep) {
      const factor = f64[row + k] / pivot;
      f64[row + k] = factor;
      for (let j = k + 1; j < end; j++) f64[row + j] -= factor * f64[top + j];
    }
  }
}
