/**
 * Solves the normal equations A·z = b in place, by LDLᵀ of the lower triangle, whose rows are `terms` apart.
 * Terms come in order of degree, and one that the earlier ones explain is left out: that is the fall to a lower degree.
 */
export function solveLocal(A: Float64Array, b: Float64Array, terms: number): void {
  for (let i = 0; i < terms; i++) {
    const row = i * terms;
    let pivot = A[row + i];
    for (let j = 0; j < i; j++) {
      for (let m = 0; m < j; m++) A[row + j] -= A[row + m] * A[j * terms + m];
    }
    for (let j = 0; j < i; j++) {
      const factor = A[row + j] / A[j * terms + j];
      pivot -= factor * A[row + j];
      b[i] -= factor * b[j];
      A[row + j] = factor;
    }
    // Dividing by an infinite pivot gives the term no part.
    A[row + i] = pivot > 1e-11 * A[row + i] ? pivot : Infinity;
  }
  for (let i = terms; i--;) {
    b[i] /= A[i * terms + i];
    for (let j = i + 1; j < terms; j++) b[i] -= A[j * terms + i] * b[j];
  }
}
