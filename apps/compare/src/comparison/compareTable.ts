import { compare, kFold, r2, rmse } from '@predictors/selection';
import type { Table } from '../table';
import { quote } from '../table/TableError';
import { BASELINE, type Candidate, listCandidates, type MatrixLearner } from './candidates';
import { meanOf } from './constantLearner';
import { chooseShares } from './ensemble';
import { type Problem, readProblem } from './problem';

/** One predictor's result, scored on all its out-of-fold predictions together. */
export interface Score {
  readonly name: string;
  readonly rmse: number;
  readonly r2: number;
  /** The time for all folds. An ensemble's is the sum of its members'. */
  readonly seconds: number;
  /** Each row's prediction by a fit that did not see it. */
  readonly predictions: Float64Array;
  /** Set for the ensemble, largest share first. */
  readonly members?: readonly { readonly name: string; readonly share: number }[];
}

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

export interface ComparisonProgress {
  /** The share of the work that is done, from 0 to 1. */
  readonly fraction: number;
  /** The predictor being fitted. */
  readonly current: string;
  /** The ranking so far. It is a new list only when a result has come in. */
  readonly table: readonly Score[];
}

export interface Comparison {
  readonly target: string;
  /** The number of rows used: those with a target. */
  readonly rows: number;
  readonly targetMean: number;
  /** The names of the feature columns. */
  readonly columns: readonly string[];
  /** The target of each row used. */
  readonly actual: Float64Array;
  /** Best first. */
  readonly table: readonly Score[];
  /** Predictors that would be too slow for this table, or that failed. */
  readonly leftOut: readonly LeftOut[];
  /** Rows and columns that were not used, a sentence each. */
  readonly notes: readonly string[];
  /** What `refit` and `columnImportances` work from. It holds functions, so it cannot be posted from a worker. */
  readonly problem: Problem;
}

const ENSEMBLE = 'ensemble';

/** Cross-validates every family of predictors on a table, and ranks them together with an ensemble of the best. */
export function compareTable(
  source: Table,
  target: string,
  { onProgress }: { readonly onProgress?: (progress: ComparisonProgress) => void } = {},
): Comparison {
  const problem = readProblem(source, target);
  const { X, y } = problem;
  const folds = kFold().split(y);
  const all = listCandidates(problem);
  const candidates = all.filter(({ affordable }) => affordable);
  const leftOut = all
    .filter(({ affordable }) => !affordable)
    .map(({ name }) => ({ name, reason: `too slow for ${X.rows} rows of ${X.cols} features` }));

  let table: Score[] = [];
  const rank = (result: Omit<Score, 'rmse' | 'r2'>) => {
    const score = { ...result, rmse: rmse(y, result.predictions), r2: r2(y, result.predictions) };
    table = [...table, score].sort((a, b) => a.rmse - b.rmse);
  };
  const learners = watch(candidates, folds.length, (fraction, current) => onProgress?.({ fraction, current, table }));
  compare(learners, X, y, {
    folds: { split: () => folds },
    refit: false,
    onProgress({ name, predictions, seconds, error }) {
      if (error === undefined) rank({ name, predictions, seconds });
      else leftOut.push({ name, reason: error });
    },
  });
  rank(combine(table, y));
  onProgress?.({ fraction: 1, current: ENSEMBLE, table });

  const notes = describeUnused(source, problem, folds.length);
  return {
    target: problem.target,
    rows: y.length,
    targetMean: meanOf(y),
    columns: problem.columns,
    actual: y,
    table,
    leftOut,
    notes,
    problem,
  };
}

/** The candidates' learners by name, each reporting how much of the whole comparison is done. */
function watch(
  candidates: readonly Candidate[],
  folds: number,
  report: (fraction: number, name: string) => void,
): Record<string, MatrixLearner> {
  const timeOf = (some: readonly Candidate[]) => some.reduce((sum, { seconds }) => sum + seconds, 0);
  const total = timeOf(candidates);
  return Object.fromEntries(
    candidates.map(({ name, learner, seconds }, index) => {
      const before = timeOf(candidates.slice(0, index));
      let started = 0;
      const fit: MatrixLearner['fit'] = (X, y) => {
        const fold = started++;
        let reported = -1;
        const tell = (done: number) => {
          if (done < reported + 0.05) return;
          reported = done;
          report(Math.min(1, (before + (seconds * (fold + done)) / folds) / total), name);
        };
        tell(0);
        return learner.fit(X, y, { onProgress: ({ step, steps }) => tell(step / steps) });
      };
      return [name, { fit }];
    }),
  );
}

/** The ensemble of the predictors that do no worse than the mean. */
function combine(table: readonly Score[], y: Float64Array): Omit<Score, 'rmse' | 'r2'> {
  const useful = table.slice(0, table.findIndex(({ name }) => name === BASELINE) + 1);
  const shares = chooseShares(
    useful.map(({ predictions }) => predictions),
    y,
  );
  const chosen = useful.map((score, i) => ({ ...score, share: shares[i] })).filter(({ share }) => share > 0);
  return {
    name: ENSEMBLE,
    seconds: chosen.reduce((sum, { seconds }) => sum + seconds, 0),
    predictions: y.map((_, i) => chosen.reduce((sum, { share, predictions }) => sum + share * predictions[i], 0)),
    members: chosen.map(({ name, share }) => ({ name, share })).sort((a, b) => b.share - a.share),
  };
}

function describeUnused(source: Table, { target, y, encoding }: Problem, folds: number): string[] {
  const notes: string[] = [];
  const skipped = source.rows - y.length;
  if (skipped > 0) notes.push(`Left out ${skipped} ${skipped === 1 ? 'row' : 'rows'} with no ${quote(target)}.`);
  for (const { name, type } of encoding.schema) {
    if (type === 'identifier') notes.push(`Column ${quote(name)} is not used, as its values hardly repeat.`);
    if (type === 'empty') notes.push(`Column ${quote(name)} is not used, as it is empty wherever there is a target.`);
  }
  if (folds < 5) notes.push(`With only ${folds} rows there are ${folds} folds, and the ranking means little.`);
  return notes;
}
