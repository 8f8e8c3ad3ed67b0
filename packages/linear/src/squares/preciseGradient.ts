import { highHalf, sumError } from './exact';
import type { Problem } from './moments';
import { vector, zeroVector } from './vectors';

/**
 * Σw·r·x for each input and then Σw·r, where r = y − θᵀx − intercept. Each sum is good to 24 digits: the leading
 * halves of the factors multiply exactly, and everything that rounding takes is summed apart.
 */
export function preciseGradient({ X, Y, weights }: Problem, target: number, theta: number[]): number[] {
  const { rows, cols, data } = X;
  const high = zeroVector(cols + 1);
  const low = zeroVector(cols + 1);
  const addRow = (i: number) => {
    let sum = -Y.data[i * Y.cols + target];
    let error = 0;
    for (let j = 0; j < cols; j++) {
      const x = data[i * cols + j];
      error += lost(sum, x, theta[j]);
      sum += highHalf(x) * highHalf(theta[j]);
    }
    const r = -(sum + theta[cols] + error) * (weights ? weights[i] : 1);
    for (let j = 0; j <= cols; j++) {
      const x = j < cols ? data[i * cols + j] : 1;
      const before = high[j];
      const dropped = lost(before, x, r);
      high[j] = before + highHalf(x) * highHalf(r);
      low[j] += dropped;
    }
  };
  for (let i = 0; i < rows; i++) addRow(i);
  return vector(cols + 1, (j) => high[j] + low[j]);
}

/** sum + a·b, less the rounded sum with the product of their leading halves. */
function lost(sum: number, a: number, b: number): number {
  const aHigh = highHalf(a);
  const bHigh = highHalf(b);
  return sumError(sum, aHigh * bHigh) + (aHigh * (b - bHigh) + (a - aHigh) * b);
}
