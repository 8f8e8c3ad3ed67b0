import { compareTable, refit, toRecords } from '@predictors/compare';
import { encode, impute, pipeline } from '@predictors/features';
import { ridge } from '@predictors/linear';
import { knn } from '@predictors/neighbors';
import { mlp } from '@predictors/nn';
import { conformal, type Interval, type Learner, type Matrix, rmse, trainTestSplit } from '@predictors/selection';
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

const QUICK: Learner = boosting({ rounds: 50 });
const FEWEST_FOR_INTERVALS = 25;
/** Splits are repeated until this many rows have been tested. */
const COVERAGE_ROWS = 1500;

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

  const ours: Errors = {};
  const coverage: Record<string, number> = {};
  for (const [name, learner] of Object.entries(LEARNERS)) {
    if (parts.includes(name)) ours[name] = rmse(truth, learner.fit(X, y).predict(query));
  }
  if (parts.includes('conformal') && y.length >= FEWEST_FOR_INTERVALS) {
    coverage.constant = meanCoverage(X, y);
    coverage.scaled = meanCoverage(X, y, QUICK);
  }
  let winner: string | undefined;
  if (parts.includes('winner')) {
    const comparison = compareTable(train, source.target);
    const model = refit(comparison);
    winner = comparison.table[0].name;
    ours.winner = rmse(truth, model.predict(unseen));
    if (model.predictInterval) coverage.winner = covered(model.predictInterval(unseen), truth);
  }
  if (!Object.keys(ours).length) return { rows: table.rows, ours, peers: {}, coverage };
  const peers = TARGET_TABLES.includes(source) ? recordedErrors(source.name) : pythonErrors(X, y, query, truth);
  const errors = Object.values(peers) as number[];
  if (errors.length) peers.winner = Math.min(...errors);
  return { rows: table.rows, ours, peers, coverage, winner };
}

/** Over random splits, since the guarantee is for rows drawn as the fitted ones were, and every fifth row may not be. */
function meanCoverage(X: Matrix, y: Float64Array, scale?: Learner): number {
  const splits = Math.ceil((5 * COVERAGE_ROWS) / y.length);
  let sum = 0;
  for (let seed = 0; seed < splits; seed++) {
    const { train, test } = trainTestSplit(X, y, { seed });
    // Its own draw too: one seed would calibrate on the same places of a sorted table each time.
    const model = conformal(QUICK, { scale, seed: splits + seed }).fit(train.X, train.y);
    sum += covered(model.predictInterval(test.X), test.y);
  }
  return sum / splits;
}

function covered({ low, high }: Interval, truth: Float64Array): number {
  return truth.filter((value, i) => low[i] <= value && value <= high[i]).length / truth.length;
}
