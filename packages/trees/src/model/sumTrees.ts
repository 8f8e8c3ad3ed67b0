import { type Evaluate, indices } from '@predictors/core';
import type { Ensemble } from './ensemble';
import { BY_RANGES, columnOf, findLeaf, MISSING_LEFT } from './tree';

/** By split code: a block's values in its column, with NaN made lowest if it goes left. */
type Columns = (Float64Array | undefined)[];

/**
 * Predicts `finish` of each target's sum over the trees. A block of rows goes down a tree together, parted at each
 * split without a branch, which costs a fraction of the mispredictions of walking them one by one.
 */
export function sumTrees({ targets, trees }: Ensemble, finish: (sum: number, target: number) => number): Evaluate {
  const outputs = targets || 1;
  // A block stays in the cache for all the trees; large trees need more rows to share each split.
  const block = 1800 + (trees[0]?.splits.length ?? 0);
  return ({ rows: count, cols, data }, out) => {
    out.fill(0);
    if (out.length === 1) for (const tree of trees) out[0] += tree.values[findLeaf(tree, data, 0, 0)];
    for (let first = 0; first < count && out.length > 1; first += block) {
      const rows = indices(Math.min(block, count - first));
      const columns: Columns = [];
      for (const tree of trees) {
        const { splits, thresholds, links, values, target } = tree;
        const width = values.length / tree.weights.length;
        const waiting = [0, rows.length];
        for (let start = 0; waiting.length;) {
          let end = waiting.pop() as number;
          let node = waiting.pop() as number;
          for (let split = splits[node]; split && !(split & BY_RANGES) && end - start > 3; split = splits[++node]) {
            const column =
              columns[split] ?? readColumn(columns, data, first * cols + columnOf(split), cols, rows.length, split);
            waiting.push(links[node], end);
            end = partRows(rows, start, end, column, thresholds[node]);
          }
          if (!splits[node] && outputs === 1) {
            for (const value = values[links[node]]; start < end; start++) out[first + rows[start]] += value;
          }
          for (; start < end; start++) {
            const row = first + rows[start];
            const leaf = findLeaf(tree, data, row * cols, node);
            for (let t = 0; t < width; t++) out[row * outputs + target + t] += values[leaf * width + t];
          }
        }
      }
    }
    for (let at = 0; at < out.length; at++) out[at] = finish(out[at], at % outputs);
  };
}

function readColumn(
  columns: Columns,
  data: Float64Array,
  at: number,
  cols: number,
  count: number,
  split: number,
): Float64Array {
  const column = new Float64Array(count);
  // With no NaN, one copy serves whichever way NaN goes, and the cache holds twice the columns.
  let twin = split ^ MISSING_LEFT;
  for (let i = 0; i < count; i++, at += cols) {
    const x = data[at];
    if (Number.isNaN(x)) twin = split;
    column[i] = Number.isNaN(x) && split & MISSING_LEFT ? -Infinity : x;
  }
  columns[split] = columns[twin] = column;
  return column;
}

/** Moves the rows that go left to the front of [start, end), and gives where they end. */
function partRows(rows: Int32Array, start: number, end: number, column: Float64Array, limit: number): number {
  // The conversions let the engine keep plain numbers in registers, with no checks for overflow.
  const threshold = +limit;
  let middle = start | 0;
  let i = middle;
  // Four are read before any is moved, since many processors hold a load until earlier stores have their addresses.
  for (; i < ((end - 3) | 0); i = (i + 4) | 0) {
    const a = rows[i];
    const b = rows[(i + 1) | 0];
    const c = rows[(i + 2) | 0];
    const d = rows[(i + 3) | 0];
    const bTo = (middle + +(column[a] <= threshold)) | 0;
    const cTo = (bTo + +(column[b] <= threshold)) | 0;
    const dTo = (cTo + +(column[c] <= threshold)) | 0;
    const next = (dTo + +(column[d] <= threshold)) | 0;
    rows[i] = rows[middle];
    rows[middle] = a;
    rows[(i + 1) | 0] = rows[bTo];
    rows[bTo] = b;
    rows[(i + 2) | 0] = rows[cTo];
    rows[cTo] = c;
    rows[(i + 3) | 0] = rows[dTo];
    rows[dTo] = d;
    middle = next;
  }
  for (; i < end; i++) {
    const a = rows[i];
    rows[i] = rows[middle];
    rows[middle] = a;
    middle = (middle + +(column[a] <= threshold)) | 0;
  }
  return middle;
}
