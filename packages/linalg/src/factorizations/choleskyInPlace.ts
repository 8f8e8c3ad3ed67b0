import { addProduct } from '../blocks/addProduct';
import { firstHalf, solveTriangular } from '../blocks/solveTriangular';
import { flip, part, type View } from '../blocks/view';

/**
 * Replaces the upper triangle of A by U, where A = UᵀU. The lower triangle is never used, and may be overwritten.
 * Returns the number of rows factored, which is fewer than all if A is not positive definite.
 */
export function choleskyInPlace(A: View): number {
  const n = A.rows;
  if (n <= 16) return factorSmall(A.heap.f64, A.heap.f64, A.at, n, A.rowStep, 1);
  const half = firstHalf(n);
  const corner = part(A, 0, 0, half, half);
  const factored = choleskyInPlace(corner);
  if (factored < half) return factored;
  const side = part(A, 0, half, half);
  const rest = part(A, half, half);
  solveTriangular(flip(corner), false, false, side);
  addProduct(rest, flip(side), side, -1, true);
  return half + choleskyInPlace(rest);
}

/** B ← (UᵀU)⁻¹ B */
export function solveCholesky(U: View, B: View): void {
  solveTriangular(flip(U), false, false, B);
  solveTriangular(U, true, false, B);
}

/** The same with no blocks, from `a` to `u`, in both of which entry (i, j) is at `at + i * rowStep + j * colStep`. */
export function factorSmall(a: Float64Array, u: Float64Array, at: number, n: number, rowStep: number, colStep: number) {
  for (let i = 0; i < n; i++) {
    const left = at + i * colStep;
    const height = i * rowStep;
    for (let j = i, right = left; j < n; j++, right += colStep) {
      let sum = a[right + height];
      for (let k = 0; k < height; k += rowStep) sum -= u[left + k] * u[right + k];
      if (j === i && !(sum > 0)) return i;
      u[right + height] = j === i ? Math.sqrt(sum) : sum / u[left + height];
    }
  }
  return n;
}
