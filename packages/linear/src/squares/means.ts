import type { Moments } from './moments';
import { dot } from './vectors';

export function meansOf({ shift, offset }: Pick<Moments, 'shift' | 'offset'>): number[] {
  return shift.map((value, j) => value + offset[j]);
}

/** Appends the intercept that takes the fit through the means. */
export function withIntercept(slopes: number[], measured: Pick<Moments, 'shift' | 'offset'>, target: number): number[] {
  const means = meansOf(measured);
  return [...slopes, means[slopes.length + target] - dot(slopes, means)];
}

/** An entry of the scatter matrix, on either side of its diagonal. */
export function scatterAt({ scatter }: Moments, j: number, k: number): number {
  return j < k ? scatter[k][j] : scatter[j][k];
}
