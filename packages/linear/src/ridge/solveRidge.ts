import { withIntercept } from '../squares/means';
import type { Moments, Problem } from '../squares/moments';
import { fromEntries } from '../squares/rowSpace';
import { solveLeastSquares } from '../squares/solveLeastSquares';
import { vector } from '../squares/vectors';
import { sizeOf, whiten } from '../squares/whiten';

export interface RidgeFit {
  /** A coefficient for each input and then the intercept. */
  readonly theta: number[];
  readonly lambda: number;
  /** The trace of the hat matrix, without the intercept. */
  readonly freedom: number;
}

/** Up to this magnification of rounding errors, the normal equations leave 8 digits right in the worst direction. */
const MOST_GROWTH = 1e8;

/** Minimises Σwr² + λ·Σ shares[j]·θ[j]² for each target. */
export function solveRidge(
  caller: string,
  { X, Y, weights }: Problem,
  measured: Moments,
  shares: number[],
  lambda: number,
): RidgeFit[] {
  const { rows, cols } = X;
  const { shift, offset } = measured;
  const penalties = shares.map((share) => lambda * share);
  const penalize = (value: number, j: number) => value + (penalties[j] ?? 0);
  const scatter = measured.scatter.map((row, k) => [...row.slice(0, k), penalize(row[k], k)]);
  const remainders = whiten({ ...measured, scatter, squares: measured.squares.map(penalize) }, cols);
  let sound = remainders.filter((remainder) => remainder.sound);
  let slopes = remainders.slice(cols).map(({ combination }) => vector(cols, (j) => 0 - combination[j]));

  if (remainders.some(({ sound, growth }, j) => j < cols && scatter[j][j] && !(sound && growth < MOST_GROWTH))) {
    // The penalty is least squares on one more row for each column.
    const extend = ({ cols: width, data }: typeof X, first: number) =>
      fromEntries(rows + cols, width, (i, j) =>
        i < rows && measured.scatter[first + j][first + j]
          ? (data[i * width + j] - shift[first + j] - offset[first + j]) * Math.sqrt(weights?.[i] ?? 1)
          : i - rows === first + j
            ? Math.sqrt(penalties[j])
            : 0,
      );
    const solution = solveLeastSquares(caller, { X: extend(X, 0), Y: extend(Y, cols) }, false);
    sound = solution.sound;
    slopes = solution.thetas.map((theta) => theta.slice(0, cols));
  }
  const freedom = sound.reduce((sum, { combination, pivot }) => sum + 1 - sizeOf(combination, penalties) / pivot, 0);
  return slopes.map((theta, target) => ({ theta: withIntercept(theta, measured, target), lambda, freedom }));
}
