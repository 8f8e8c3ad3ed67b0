import { moments, type Problem } from './moments';
import { orthogonalize } from './orthogonalize';
import { preciseGradient } from './preciseGradient';
import { fromEntries, rowSpace } from './rowSpace';
import { addMultiple, dot, tabulate, vector } from './vectors';
import { HARMLESS, type Remainder, sizeOf } from './whiten';

export interface Solution {
  /** For each target, a coefficient for each input and then the intercept. */
  readonly thetas: number[][];
  /** One for each independent input. */
  readonly sound: Remainder[];
}

/** Minimises Σwr², and among equal fits ‖θ‖. Without `centred`, the intercept is 0. */
export function solveLeastSquares(caller: string, problem: Problem, centred: boolean, measure = moments): Solution {
  const { rows, cols } = problem.X;
  if (cols > rows) {
    const { X, expand } = rowSpace(caller, problem.X, centred);
    const { thetas, sound } = solveLeastSquares(caller, { ...problem, X }, centred);
    return { thetas: thetas.map(expand), sound };
  }
  const measured = measure(caller, problem, centred);
  const { total, shift, offset, squares } = measured;
  const means = vector(cols, (j) => shift[j] + offset[j]);
  const remainders = orthogonalize(caller, problem, centred, measured);
  const sound = remainders.filter((remainder) => remainder.sound);
  const growth = sound.reduce((most, remainder) => Math.max(most, remainder.growth), 1);

  const dependencies: number[][] = [];
  for (let k = 0; k < cols; k++) {
    const { combination, sound } = remainders[k];
    // A share that is only rounding error would tie a column of tiny values, and its huge coefficient, to the rest.
    const noise = 1e-22 * sizeOf(combination, squares);
    if (!sound && squares[k]) dependencies.push(combination.map((x, j) => (x * squares[j] * x > noise ? x : 0)));
  }

  const thetas = tabulate(problem.Y.cols, (target) => {
    const { combination } = remainders[cols + target];
    const theta = vector(cols, (j) => 0 - combination[j]);
    if (dependencies.length) shorten(caller, theta, dependencies);
    const meanY = shift[cols + target] + offset[cols + target];
    const intercept = meanY - dot(theta, means);
    const terms = theta.reduce((sum, x, j) => sum + Math.abs(x * means[j]), 0);
    theta.push(intercept);

    // Iterative refinement on the seminormal equations (Björck), only as often as the conditioning calls for.
    const passes = growth > 1e7 ? 3 : +(growth > HARMLESS || terms > HARMLESS * Math.abs(intercept));
    for (let pass = 0; pass < passes; pass++) {
      const gradient = preciseGradient(problem, target, theta);
      const sum = gradient[cols];
      addMultiple(gradient, -sum, means);
      if (centred) theta[cols] += sum / total;
      for (const { combination, pivot } of sound) {
        const step = dot(combination, gradient) / pivot;
        addMultiple(theta, step, combination);
        theta[cols] -= step * dot(combination, means);
      }
    }
    return theta;
  });
  return { thetas, sound };
}

/** The shortest θ with the same fit is the residual of regressing θ on the directions that change no fit. */
function shorten(caller: string, theta: number[], directions: number[][]): void {
  const X = fromEntries(theta.length, directions.length, (j, k) => directions[k][j] ?? 0);
  const [shares] = solveLeastSquares(caller, { X, Y: fromEntries(theta.length, 1, (j) => theta[j]) }, false).thetas;
  for (let k = 0; k < directions.length; k++) addMultiple(theta, -shares[k], directions[k]);
}
