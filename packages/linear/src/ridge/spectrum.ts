import { symmetricEigenpairs } from '@predictors/linalg/factorizations/symmetricEigenpairs';
import { scatterAt } from '../squares/means';
import type { Moments } from '../squares/moments';
import { fromEntries } from '../squares/rowSpace';
import { addMultiple, tabulate, vector, zeroVector } from '../squares/vectors';
import { whiten } from '../squares/whiten';

/** A combination of the columns. Different ones are orthogonal both over the data and in the penalty. */
export interface Direction {
  readonly combination: number[];
  /** Its squared length over the data. */
  readonly length: number;
  /** Its squared length in the penalty: 1, or 0 if it is not penalised. */
  readonly share: number;
}

/** The directions in which ridge is a separate one-dimensional problem at every λ (Demmler and Reinsch). */
export function spectrum(caller: string, measured: Moments, shares: number[]): Direction[] {
  const varying = tabulate(shares.length, (j) => j).filter((j) => measured.scatter[j][j] > 0);
  const free = varying.filter((j) => !shares[j]);
  const penalized = varying.filter((j) => shares[j]);
  const order = [...free, ...penalized];
  const reorder = (values: number[]) => order.map((j) => values[j]);
  const remainders = whiten(
    {
      scatter: order.map((j, k) => vector(k + 1, (i) => scatterAt(measured, j, order[i]))),
      squares: reorder(measured.squares),
      magnitudes: reorder(measured.magnitudes),
    },
    free.length,
  );
  const restore = (ordered: number[]) => {
    const combination = zeroVector(shares.length);
    for (let k = 0; k < ordered.length; k++) combination[order[k]] = ordered[k];
    return combination;
  };

  // What is left of each penalised column once the free ones have fitted it, in units of its penalty.
  const projections = remainders.slice(free.length).map(({ combination }) => combination.slice(0, free.length));
  const units = penalized.map((j) => shares[j] ** -0.5);
  const count = penalized.length;
  const left = fromEntries(count, count, (a, b) => {
    let sum = scatterAt(measured, penalized[a], penalized[b]);
    for (let k = 0; k < free.length; k++) sum += projections[a][k] * scatterAt(measured, free[k], penalized[b]);
    return sum * units[a] * units[b];
  });
  const { values, vectors } = symmetricEigenpairs(caller, left);

  const directions = remainders
    .filter(({ sound }) => sound)
    .map(({ combination, pivot }) => ({ combination: restore(combination), length: pivot, share: 0 }));
  for (let k = 0; k < count; k++) {
    const ordered = zeroVector(order.length);
    let uncancelled = 0;
    for (let a = 0; a < count; a++) {
      const part = vectors.data[a * count + k] * units[a];
      ordered[free.length + a] = part;
      addMultiple(ordered, part, projections[a]);
      uncancelled += part * measured.squares[penalized[a]] * part;
    }
    // Anything shorter is the rounding error of dependent columns.
    if (values[k] > 1e-13 * uncancelled)
      directions.push({ combination: restore(ordered), length: values[k], share: 1 });
  }
  return directions;
}
