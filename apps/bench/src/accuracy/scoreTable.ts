import { compareTable, refit, toRecords } from '@predictors/compare';
import { encode, impute, pipeline } from '@predictors/features';
import { ridge } from '@predictors/linear';
import { knn } from '@predictors/neighbors';
import { mlp } from '@predictors/nn';
import { conformal, type Interval, type Learner, rmse } from '@predictors/selection';
import { boosting, forest } from '@predictors/trees';
import { type Errors, pythonErrors, recordedErrors } from './peers';
import { readSource, type Source, splitRows, TARGET_TABLES } from './tables';

const LEARNERS: Record<string, Learner> = {
  ridge: ridge(),
  knn: knn(),
  forest: forest(),
  boosting: boosting(),
  mlp: mlp(),
};

export interface TableScores {
  readonly rows: number;
  readonly ours: Errors;
  /** The winner's peer is the best of the others. */
  readonly peers: Errors;
  /** The share of the test rows that each kind of 90% interval holds. */
  readonly coverage: Record<string, number>;
  readonly winner?: string;
}

/** Fits to the training rows alone. `parts` names learners, `winner` and `conformal`. */
export async function scoreTable(source: Source, parts: readonly string[]): Promise<TableScores> {
  const table = await readSource(source);
  const { train, test } = splitRows(table);
  const [seen, unseen] = [toRecords(train), toRecords(test)];
  const [y, truth] = [seen, unseen].map((rows) => Float64Array.from(rows, (row) => row[source.target] as number));
  const features = pipeline([encode(), impute()]).fit(seen, source.target);
  const [X, query] = [features.transform(seen), features.transform(unseen)];
  const covered = ({ low, high }: Interval) =>
    truth.filter((value, i) => low[i] <= value && value <= high[i]).length / truth.length;

  const ours: Errors = {};
  const coverage: Record<string, number> = {};
  for (const [name, learner] of Object.entries(LEARNERS)) {
    if (parts.includes(name)) ours[name] = rmse(truth, learner.fit(X, y).predict(query));
  }
  if (parts.includes('conformal') && y.length >= 18) {
    coverage.constant = covered(conformal(boosting()).fit(X, y).predictInterval(query));
    coverage.scaled = covered(conformal(boosting(), { scale: boosting() }).fit(X, y).predictInterval(query));
  }
  let winner: string | undefined;
  if (parts.includes('winner')) {
    const comparison = compareTable(train, source.target);
    const model = refit(comparison);
    winner = comparison.table[0].name;
    ours.winner = rmse(truth, model.predict(unseen));
    if (model.predictInterval) coverage.winner = covered(model.predictInterval(unseen));
  }
  const peers = TARGET_TABLES.includes(source) ? recordedErrors(source.name) : pythonErrors(X, y, query, truth);
  const errors = Object.values(peers) as number[];
  if (errors.length) peers.winner = Math.min(...errors);
  return { rows: table.rows, ours, peers, coverage, winner };
}
