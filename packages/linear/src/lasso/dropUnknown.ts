import type { View } from '@predictors/linalg/blocks/view';

/**
 * Turns the upper Cholesky factor of a system into that of the system without one unknown, whose place keeps a row
 * and a column of the identity. Rotations fold its row into the later ones in time d², where factoring anew takes d³.
 */
export function dropUnknown({ heap: { f64 }, at, rowStep, rows }: View, unknown: number): void {
  const dropped = at + unknown * rowStep;
  for (let i = 0; i <= unknown; i++) f64[at + i * rowStep + unknown] = +(i === unknown);
  for (let i = unknown + 1; i < rows; i++) {
    if (!f64[dropped + i]) continue;
    const row = at + i * rowStep;
    const length = Math.sqrt(f64[row + i] ** 2 + f64[dropped + i] ** 2);
    const cos = f64[row + i] / length;
    const sin = f64[dropped + i] / length;
    for (let j = i; j < rows; j++) {
      const kept = f64[row + j];
      const folded = f64[dropped + j];
      f64[row + j] = cos * kept + sin * folded;
      f64[dropped + j] = cos * folded - sin * kept;
    }
    f64[dropped + i] = 0;
  }
}
