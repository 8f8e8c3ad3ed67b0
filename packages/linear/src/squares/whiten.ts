import type { Moments } from './moments';
import { addMultiple, dot, zeroVector } from './vectors';

/** Below this magnification of rounding errors, 13 digits are right without refinement. */
export const HARMLESS = 200;
/** Past this, a column's pivot has too few right digits to build on. */
const MOST_GROWTH = 1e10;
/** A remainder below 1e-14 of the values that it came from is their rounding error. This is that, squared. */
const NOISE = 1e-28;

/** A column less its projection on the sound columns before it. */
export interface Remainder {
  /** The combination of columns, up to and including its own, that it is. */
  readonly combination: number[];
  /** Its squared length. */
  readonly pivot: number;
  /** How much cancellation magnifies the pivot's rounding error: about the squared condition number so far. */
  readonly growth: number;
  /** It is an input, and far enough from the earlier ones for the later ones to be projected on it. */
  readonly sound: boolean;
  /** It is an input that is not sound, but the scatter matrix is too coarse to show that it is dependent. */
  readonly doubtful: boolean;
}

/**
 * Gram-Schmidt on a scatter matrix, by way of its Cholesky factor. Columns from `inputs` on are targets,
 * so each one's combination is (−θ, 1) and its pivot is the residual sum of squares.
 */
export function whiten(
  { scatter, squares, magnitudes }: Pick<Moments, 'scatter' | 'squares' | 'magnitudes'>,
  inputs: number,
): Remainder[] {
  const remainders: Remainder[] = [];
  const factor: number[][] = [];
  scatter.forEach((row, k) => {
    const combination = zeroVector(k + 1);
    // In L·D·Lᵀ, row k of L·D and of L.
    const scaled = zeroVector(k);
    const multipliers = zeroVector(k);
    combination[k] = 1;
    for (let j = 0; j < k; j++) {
      const earlier = remainders[j];
      if (!earlier.sound) continue;
      scaled[j] = row[j] - dot(factor[j], scaled);
      multipliers[j] = scaled[j] / earlier.pivot;
      addMultiple(combination, -multipliers[j], earlier.combination);
    }
    const pivot = row[k] - dot(multipliers, scaled);
    const size = sizeOf(combination, squares);
    const noise = NOISE * sizeOf(combination, magnitudes);
    const sound = k < inputs && pivot > size / MOST_GROWTH && pivot > noise;
    const doubtful = k < inputs && !sound && size / MOST_GROWTH > noise;
    factor.push(multipliers);
    remainders.push({ combination, pivot, growth: size / pivot, sound, doubtful });
  });
  return remainders;
}

/** The squared length that a combination would have if nothing in it cancelled. */
export function sizeOf(combination: readonly number[], squares: readonly number[]): number {
  let size = 0;
  for (let j = 0; j < combination.length; j++) size += combination[j] * squares[j] * combination[j];
  return size;
}
