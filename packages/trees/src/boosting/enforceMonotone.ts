import type { Draft } from '../model/draft';
import { columnOf } from '../model/tree';
import { clamp } from './clamp';

/** Bounds the leaves below each constrained split by the middle of its two sides' values. */
export function enforceMonotone({ splits, lefts, values }: Draft, monotone: ArrayLike<number>): void {
  const bound = (i: number, low: number, high: number) => {
    values[i] = clamp(values[i], low, high);
    if (!splits[i]) return;
    const left = lefts[i];
    const direction = monotone[columnOf(splits[i])];
    const middle = clamp((values[left] + values[left + 1]) / 2, low, high);
    bound(left, direction < 0 ? middle : low, direction > 0 ? middle : high);
    bound(left + 1, direction > 0 ? middle : low, direction < 0 ? middle : high);
  };
  bound(0, -Infinity, Infinity);
}
