import { type ColumnImportance, permutationImportance, trainTestSplit } from '@predictors/selection';
import type { Comparison } from './compareTable';
import { learnerFor, onRecords } from './refit';

/** The cells to predict for each shuffle of all columns. More rows would hardly change the order. */
const MOST_CELLS = 20_000;
const LEAST_ROWS = 50;

/**
 * How much each column matters to a predictor of the ranking, by default the winner: the rise in RMSE when it is
 * shuffled, largest first. It costs one more fit, as the rows shuffled must be ones that the model has not seen.
 */
export function columnImportances({ problem, table }: Comparison, score = table[0]): ColumnImportance[] {
  const { X, y, records, columns } = problem;
  const testSize = Math.ceil(Math.min(y.length / 4, Math.max(LEAST_ROWS, MOST_CELLS / columns.length)));
  const { train, test } = trainTestSplit(X, y, { testSize });
  const model = onRecords(problem, learnerFor(problem, score).fit(train.X, train.y));
  const unseen = Array.from(test.rows, (row) => records[row]);
  return permutationImportance(model, unseen, test.y, { repeats: 3 }).sort((a, b) => b.importance - a.importance);
}
