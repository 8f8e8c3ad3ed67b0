import { countRows, indices, readWeights, takeRows } from '@predictors/core';

/** Rows of weight 0 may hold what a pipeline's steps refuse, so a row that counts stands in for each. */
export function countedRows(caller: string, X: unknown, given: unknown): unknown {
  const weights = readWeights(caller, given, countRows(caller, 'X', X));
  if (!weights?.includes(0)) return X;
  const standIn = weights.findIndex(Boolean);
  const rows = indices(weights.length).map((i) => (weights[i] ? i : standIn));
  return takeRows(X, rows);
}
