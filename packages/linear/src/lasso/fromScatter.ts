import { checkFinite, takeMatrixRows } from '@predictors/core';
import { isRounding } from '../squares/isRounding';
import { scatterAt, withIntercept } from '../squares/means';
import { type Moments, moments, type Problem } from '../squares/moments';
import { addMultiple, dot, tabulate, zeroVector } from '../squares/vectors';
import type { Quadratics } from './quadratic';

/** For a tall table: one pass gives every fold's scatter matrix, and the rows are not needed again. */
export function fromScatter(caller: string, problem: Problem, centred: boolean, folds: number[][]): Quadratics {
  const { cols } = problem.X;
  const parts = folds.length ? measureFolds(caller, problem, centred, folds) : [moments(caller, problem, centred)];

  return (target, fold) => {
    const training = parts.filter((_, k) => k !== fold).reduce(pool);
    const covariances = (j: number) => {
      const line = zeroVector(cols);
      for (let k = 0; k < cols; k++) line[k] = scatterAt(training, j, k) / training.total;
      return line;
    };
    const lines = tabulate(cols, covariances);
    const slopes = covariances(cols + target);
    return {
      variances: lines.map((line, j) => (isRounding(line[j], training.shift[j]) ? 0 : line[j])),
      targetVariance: training.scatter[cols + target][cols + target] / training.total,
      covariance: (j, k) => lines[j][k],
      slope: (j) => slopes[j],
      move: (j, step) => addMultiple(slopes, -step, lines[j]),
      intercept: (theta) => withIntercept([...theta], training, target)[cols],
      heldOutError(theta) {
        const held = parts[fold as number];
        const gaps = meanGaps(training, held);
        const withTarget = held.scatter[cols + target];
        let error = withTarget[cols + target] - 2 * dot(theta, withTarget);
        for (let j = 0; j < cols; j++) {
          if (theta[j]) error += theta[j] * (2 * dot(held.scatter[j], theta) - held.scatter[j][j] * theta[j]);
        }
        return error + held.total * (gaps[cols + target] - dot(theta, gaps)) ** 2;
      },
    };
  };
}

function measureFolds(caller: string, { X, Y, weights }: Problem, centred: boolean, folds: number[][]): Moments[] {
  const room = new Float64Array(folds[0].length * X.cols);
  try {
    return folds.map((rows) => {
      const inputs = takeMatrixRows(X, rows, room.subarray(0, rows.length * X.cols));
      const kept = weights && Float64Array.from(rows, (i) => weights[i]);
      return moments(caller, { X: inputs, Y: takeMatrixRows(Y, rows), weights: kept }, centred);
    });
  } catch (error) {
    // Name a bad value by its row in the whole table, not in its fold.
    checkFinite(caller, 'X', X);
    throw error;
  }
}

/** The means and scatter of two sets of rows together (Chan, Golub and LeVeque). */
function pool(a: Moments, b: Moments): Moments {
  const total = a.total + b.total;
  const gaps = meanGaps(a, b);
  const share = b.total / total;
  return {
    ...a,
    total,
    offset: a.offset.map((value, j) => value + share * gaps[j]),
    scatter: a.scatter.map((row, j) => {
      const sum = row.slice();
      const [other, factor] = [b.scatter[j], a.total * share * gaps[j]];
      for (let k = 0; k <= j; k++) sum[k] += other[k] + factor * gaps[k];
      return sum;
    }),
  };
}

function meanGaps(from: Moments, to: Moments): number[] {
  return to.shift.map((shift, j) => shift - from.shift[j] + (to.offset[j] - from.offset[j]));
}
