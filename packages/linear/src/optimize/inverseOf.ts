import { addMultiple, dot, zeroVector } from '../squares/vectors';
import { type Remainder, whiten } from '../squares/whiten';

/** `whiten` for a symmetric matrix that is given as a lower triangle, and is exact as it stands. */
export function factor(triangle: readonly (readonly number[])[], inputs = triangle.length): Remainder[] {
  const squares = triangle.map((row, k) => row[k]);
  return whiten({ scatter: triangle as number[][], squares, magnitudes: squares }, inputs);
}

/**
 * Multiplies by the inverse of a semidefinite matrix, after adding `ridge` to its diagonal in place. A direction that
 * the matrix is too coarse to measure gets the least curvature that it could, so a Newton step is always downhill.
 */
export function inverseOf(triangle: number[][], ridge = 0): (vector: number[]) => number[] {
  for (let k = 0; k < triangle.length; k++) triangle[k][k] += ridge;
  const remainders = factor(triangle);
  return (vector) => {
    const product = zeroVector(vector.length);
    for (const { combination, pivot } of remainders) {
      const curvature = Math.max(pivot, 1e-15 * triangle[combination.length - 1][combination.length - 1]);
      if (curvature > 0) addMultiple(product, dot(combination, vector) / curvature, combination);
    }
    return product;
  };
}
