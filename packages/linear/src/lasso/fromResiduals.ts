import { centredColumns } from '../squares/centredColumns';
import type { Problem } from '../squares/moments';
import { dot, vector } from '../squares/vectors';
import type { Quadratics } from './quadratic';

/** For a wide table, whose scatter matrix would be larger than itself: the residuals are kept up to date instead. */
export function fromResiduals(
  caller: string,
  { X, Y, weights }: Problem,
  centred: boolean,
  folds: number[][],
): Quadratics {
  const { rows, cols } = X;
  const inputs = centredColumns(caller, X, weights, centred);
  const targets = centredColumns(caller, Y, weights, centred);
  const { data } = inputs.lines;
  const weightOf = (i: number) => (weights ? weights[i] : 1);

  return (target, fold) => {
    const held = fold === undefined ? [] : folds[fold];
    const kept = vector(rows, weightOf);
    for (const i of held) kept[i] = 0;
    const total = kept.reduce((sum, weight) => sum + weight);
    const shares = Float64Array.from(kept, (weight) => weight / total);
    const average = (a: Float64Array, from: number, b: Float64Array, at: number) => {
      let sum = 0;
      for (let i = 0; i < rows; i++) sum += shares[i] * a[from + i] * b[at + i];
      return sum;
    };
    const ones = new Float64Array(rows).fill(+centred);
    const offsets = vector(cols, (j) => average(data, j * rows, ones, 0));
    const offset = average(targets.lines.data, target * rows, ones, 0);
    const residuals = targets.lines.data.slice(target * rows, (target + 1) * rows).map((y) => y - offset);
    const covariance = (j: number, k: number) => average(data, j * rows, data, k * rows) - offsets[j] * offsets[k];
    return {
      // A column that varies only in the held-out rows leaves rounding error here.
      variances: vector(cols, (j) => covariance(j, j)).map((variance, j) =>
        variance > 1e-12 * offsets[j] ** 2 ? variance : 0,
      ),
      targetVariance: average(residuals, 0, residuals, 0),
      covariance,
      slope: (j) => average(data, j * rows, residuals, 0),
      move(j, step) {
        for (let i = 0, at = j * rows; i < rows; i++) residuals[i] -= step * (data[at + i] - offsets[j]);
      },
      intercept: (theta) => targets.means[target] - dot(theta, inputs.means),
      heldOutError: () => held.reduce((sum, i) => sum + weightOf(i) * residuals[i] ** 2, 0),
    };
  };
}
