import type { Matrix } from '@predictors/core';
import { householderQr } from '@predictors/linalg/factorizations/householderQr';
import { centredColumns } from '../squares/centredColumns';
import type { Problem } from '../squares/moments';
import { fromEntries } from '../squares/rowSpace';
import { dot, vector } from '../squares/vectors';

/**
 * Rotates the penalised columns of a wide table into one column for each row, which changes neither the fit nor
 * the penalty, and puts the `exempt` columns after them. `expand` takes that table's θ to the wide one's.
 */
export function narrow(
  caller: string,
  { X, weights }: Problem,
  centred: boolean,
  standardize: boolean,
  exempt: ReadonlySet<number>,
): { X: Matrix; expand: (theta: number[]) => number[] } {
  const { rows, cols } = X;
  const free = [...exempt];
  const { lines, means, variances } = centredColumns(caller, X, weights, centred);
  const scales = variances.map((variance, j) => (exempt.has(j) || !variance ? 0 : standardize ? variance ** -0.5 : 1));
  for (let j = 0, at = 0; j < cols; j++) for (let i = 0; i < rows; i++) lines.data[at++] *= scales[j];
  const { Q, R } = householderQr(caller, lines);
  return {
    X: fromEntries(rows, rows + free.length, (i, k) =>
      k < rows ? R.data[k * rows + i] : X.data[i * cols + free[k - rows]],
    ),
    expand(short) {
      const theta = vector(cols, (j) => {
        let sum = 0;
        for (let k = 0; k < rows; k++) sum += Q.data[j * rows + k] * short[k];
        return sum * scales[j];
      });
      theta.push(short[rows + free.length] - dot(theta, means));
      for (const [k, j] of free.entries()) theta[j] = short[rows + k];
      return theta;
    },
  };
}
