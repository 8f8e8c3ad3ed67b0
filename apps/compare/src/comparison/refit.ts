import { pipelineModel } from '@predictors/features';
import { average, conformal, conformalModel, type Matrix, type Model, type Records } from '@predictors/selection';
import { boosting } from '@predictors/trees';
import { withConventions } from '../model/conventions';
import type { TableModel } from '../model/tableModel';
import { listCandidates, type MatrixLearner } from './candidates';
import type { Comparison, Score } from './compareTable';
import { constantLearner } from './constantLearner';
import type { Problem } from './problem';

const LEVEL = 0.9;
/** Nine errors are the fewest that can calibrate that level, and one more row is fitted. */
const INTERVAL_ROWS = 10;
/** With fewer rows, a learned width would be mostly noise. */
const SCALED_INTERVAL_ROWS = 400;

/**
 * A predictor of the ranking, by default the winner, fitted to all rows. It reads records, and has 90% intervals
 * that are calibrated on its out-of-fold errors.
 */
export function refit({ problem, table }: Comparison, score = table[0]): TableModel {
  return withConventions(fitWithIntervals(problem, score), problem.conventions);
}

function fitWithIntervals(problem: Problem, score: Score): TableModel {
  const { X, y } = problem;
  const model = onRecords(problem, learnerFor(problem, score).fit(X, y));
  if (y.length < INTERVAL_ROWS) return model;

  // Around a prediction of 0, the intervals of the errors are the margins to put around the model.
  const errors = y.map((value, i) => value - score.predictions[i]);
  const options =
    y.length < SCALED_INTERVAL_ROWS
      ? { calibration: 1 - 1 / y.length }
      : { calibration: 0.5, scale: boosting({ rounds: 40, maxLeaves: 8, minLeafSize: 30 }) };
  const { margins, floors, scale } = conformal(
    constantLearner(() => 0),
    { level: LEVEL, ...options },
  ).fit(X, errors);
  return conformalModel({
    model,
    level: LEVEL,
    margins,
    floors,
    scale: scale && onRecords(problem, scale as Model<Matrix>),
  });
}

export function learnerFor(problem: Problem, { name, members = [{ name, share: 1 }] }: Score): MatrixLearner {
  const learners = new Map(listCandidates(problem).map((candidate) => [candidate.name, candidate.learner]));
  const chosen = members.map((member) => learners.get(member.name) as MatrixLearner);
  return chosen.length === 1 ? chosen[0] : average(chosen, { weights: members.map(({ share }) => share) });
}

export function onRecords({ encoding }: Problem, model: Model<Matrix>): Model<Records> {
  return pipelineModel<Model<Matrix>, Records>({ transforms: [encoding], model });
}
