import type { Draft } from '../model/draft';
import { columnOf } from '../model/tree';

export const clamp = (x: number, low: number, high: number): number => (x < low ? low : x > high ? high : x);

/** Bounds the leaves below each constrained split by a value between its two sides' means. */
export function enforceMonotone(
  { splits, lefts, values, weights }: Draft,
  count: number,
  monotone: ArrayLike<number>,
): void {
  for (let i = count; i--; ) {
    const left = lefts[i];
    if (!splits[i]) continue;
    weights[i] = weights[left] + weights[left + 1];
    values[i] = (weights[left] * values[left] + weights[left + 1] * values[left + 1]) / weights[i];
  }
  const bounds = [[-Infinity, Infinity]];
  for (let i = 0; i < count; i++) {
    const [low, high] = bounds[i];
    const left = lefts[i];
    values[i] = clamp(values[i], low, high);
    if (!splits[i]) continue;
    const direction = monotone[columnOf(splits[i])];
    const middle = clamp((values[left] + values[left + 1]) / 2, low, high);
    bounds[left + +(direction < 0)] = [low, direction ? middle : high];
    bounds[left + +(direction >= 0)] = [direction ? middle : low, high];
  }
}
