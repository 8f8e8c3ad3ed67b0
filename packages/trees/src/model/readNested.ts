import { fail } from '@predictors/core';
import { emptyDraft, finishTree } from './draft';
import { BY_RANGES, MAX_DEPTH, MISSING_LEFT, splitCode, type Tree } from './tree';

/** The most columns of a tree that is built by hand, imported or explained. */
export const MAX_COLUMNS = 1_000_000;

/** One node of a tree in some outside form, whose nodes are reached through handles. */
export type NodeReading<Handle> =
  | { readonly values: ArrayLike<number>; readonly weight: number }
  | {
      readonly column: number;
      /** A threshold, or the bounds of the ranges that go left. */
      readonly rule: number | readonly number[];
      readonly missingLeft: boolean;
      readonly left: Handle;
      readonly right: Handle;
    };

/** Builds a tree from any linked form. It refuses cycles, absurd depth, and numbers that a tree cannot hold. */
export function readNested<Handle>(
  caller: string,
  root: Handle,
  read: (handle: Handle) => NodeReading<Handle>,
  inputs: number,
  target = 0,
): Tree {
  const draft = emptyDraft();
  const ranges: number[] = [];
  const queue = [root];
  const depths = [0];
  const seen = new Set<Handle>();
  let width = 0;
  for (const [node, handle] of queue.entries()) {
    if (seen.has(handle)) fail(caller, 'a split is reached twice, so the nodes do not form a tree');
    const reading = read(handle);
    if ('values' in reading) {
      const { values, weight } = reading;
      width ||= values.length;
      if (values.length !== width) fail(caller, `a leaf has ${values.length} numbers, but another has ${width}`);
      if (!(weight >= 0 && weight < 1e38)) fail(caller, `a leaf's weight is ${weight}; it must be from 0 to 1e38`);
      draft.weights[node] = weight;
      for (let t = 0; t < width; t++) {
        if (!Number.isFinite(values[t])) fail(caller, `a leaf's value is ${values[t]}; it must be finite`);
        draft.values[node * width + t] = values[t];
      }
      continue;
    }
    const { column, rule, missingLeft, left, right } = reading;
    if (depths[node] >= MAX_DEPTH) fail(caller, `a tree is more than ${MAX_DEPTH} deep`);
    if (column >>> 0 !== column || column >= inputs) {
      fail(caller, `a split's index is ${column}; it must be a whole number from 0 to ${inputs - 1}`);
    }
    if (Number.isNaN(rule)) fail(caller, "a split's threshold is NaN");
    seen.add(handle);
    const byRanges = typeof rule !== 'number';
    draft.splits[node] = splitCode(column, (missingLeft ? MISSING_LEFT : 0) + (byRanges ? BY_RANGES : 0));
    draft.thresholds[node] = byRanges ? ranges.length : rule;
    if (byRanges) for (const bound of [...rule, NaN]) ranges.push(bound);
    draft.lefts[node] = queue.length;
    queue.push(left, right);
    depths.push(depths[node] + 1, depths[node] + 1);
  }
  return finishTree(draft, seen.size + 1, width, target, ranges.length ? Float64Array.from(ranges) : undefined);
}
