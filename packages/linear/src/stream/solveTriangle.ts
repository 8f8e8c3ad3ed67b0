import { moments } from '../squares/moments';
import { fromEntries } from '../squares/rowSpace';
import { type Solution, solveLeastSquares } from '../squares/solveLeastSquares';
import { dot } from '../squares/vectors';
import { meansIn, recentre, type Triangle } from './triangle';

/** The triangle's rows have the same least-squares solution as the `rows` that it sums up. */
export function solveTriangle(
  caller: string,
  triangle: Triangle,
  inputs: number,
  rows: number,
  centred: boolean,
): Solution {
  const size = triangle.centre.length + 1;
  const means = [...meansIn(triangle)];
  const { R } = centred ? triangle : recentre(triangle, new Float64Array(size - 1));
  const block = (first: number, cols: number) =>
    fromEntries(size - +centred, cols, (i, j) => R[(i + +centred) * size + first + j]);
  const problem = { X: block(1, inputs), Y: block(1 + inputs, size - 1 - inputs) };
  const measured = moments(caller, problem, false);
  // Whether a column is dependent is judged against the rounding of the data and of every update.
  const magnitudes = measured.squares.map((square, j) => square * (1 + rows / 100) + (R[0] * means[j]) ** 2);
  const solution = solveLeastSquares(caller, problem, false, () => ({ ...measured, magnitudes }));
  for (const [target, theta] of solution.thetas.entries()) {
    if (centred) theta[inputs] = means[inputs + target] - dot(theta.slice(0, -1), means);
  }
  return solution;
}
