import { holdOut, requireCount, type Splitter, splitter } from './splitter';

/** Tests each row alone, at the cost of n fits. Score it with `mse` or `mae`, or read `pooled`. */
export function leaveOneOut(): Splitter<Int32Array> {
  return splitter('leaveOneOut', (rows) => {
    requireCount('leaveOneOut', 'to leave one out', 2, rows.length);
    return Array.from(rows, (row) => holdOut(rows, Int32Array.of(row)));
  });
}
