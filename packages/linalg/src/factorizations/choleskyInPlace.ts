import { addProduct } from '../blocks/addProduct';
import { firstHalf, solveTriangular } from '../blocks/solveTriangular';
import { flip, part, type View } from '../blocks/view';

/**
 * Replaces the upper triangle of A by U, where A = UᵀU. The lower triangle is never used, and may be overwritten.
 * Returns the number of rows factored, which is fewer than all if A is not positive definite.
 */
export function choleskyInPlace(A: View): number {
  const n = A.rows;
  if (n <= 16) return factorSmall(A);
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

function factorSmall({ heap: { f64 }, at, rows: n, rowStep }: View): number {
  for (let i = 0; i < n; i++) {
    const row = at + i * rowStep;
    for (let j = i; j < n; j++) {
      let sum = f64[row + j];
      for (let above = at; above < row; above += rowStep) sum -= f64[above + i] * f64[above + j];
      if (j === i && !(sum > 0)) return i;
      f64[row + j] = j === i ? Math.sqrt(sum) : sum / f64[row + i];
    }
  }
  return n;
}
