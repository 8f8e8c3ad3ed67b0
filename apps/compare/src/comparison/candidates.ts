import {
  concat,
  impute,
  passthrough,
  pipeline,
  polynomial,
  type Step,
  spline,
  transformTarget,
} from '@predictors/features';
import { elasticNet, huber, kernelRidge, lasso, leastSquares, ridge, trend } from '@predictors/linear';
import { knn, localLinear, loess, softNeighbors } from '@predictors/neighbors';
import { mlp } from '@predictors/nn';
import { type Learner, type Matrix, type Model, tuned } from '@predictors/selection';
import { boosting, forest, tree } from '@predictors/trees';
import { constantLearner, meanOf } from './constantLearner';
import type { Problem } from './problem';
import { seasonalSteps } from './seasons';

export type MatrixLearner = Learner<Model<Matrix>, Matrix>;

export interface Candidate {
  readonly name: string;
  readonly learner: MatrixLearner;
  /** A rough time for five folds. It comes from the table's shape, so that every machine ranks the same predictors. */
  readonly seconds: number;
  readonly affordable: boolean;
}

export const BASELINE = 'mean';
const ALWAYS_FOREST_ROWS = 100_000;

/** The predictors that suit a table, cheapest first. */
export function listCandidates(problem: Problem): Candidate[] {
  const { rows: n, cols: d } = problem.X;
  const allowed = Math.min(60, 2 + 2e-5 * n * d);
  const offer = (name: string, learner: MatrixLearner, seconds: number, required = false): Candidate => ({
    name,
    learner,
    seconds,
    affordable: required || seconds <= allowed,
  });
  const after = (steps: Step[], learner: MatrixLearner): MatrixLearner => pipeline([impute(), ...steps], learner);
  const filled = (learner: MatrixLearner) => after([], learner);
  const linearTime = (width: number) =>
    1e-7 * n * width + 1e-9 * n * width * Math.min(n, width) + 1e-8 * Math.min(n, width) ** 3;
  const quantities = problem.encoding.schema.filter(({ type }) => type === 'number' || type === 'date').length;
  const splineTime = linearTime(2 * d + 8 * quantities);
  const boostingTime = 1 + 1.5e-5 * n * d;
  const seasons = seasonalSteps(problem);
  const positive = problem.y.every((v) => v > 0);

  return [
    offer(BASELINE, constantLearner(meanOf), 1e-7 * n * d, true),
    offer('leastSquares', filled(leastSquares()), linearTime(d)),
    offer('ridge', filled(ridge()), linearTime(d)),
    offer('lasso', filled(lasso()), 5 * linearTime(d)),
    offer('elasticNet', filled(elasticNet()), 5 * linearTime(d)),
    offer('huber', filled(huber()), 5 * linearTime(d)),
    d === 1 && offer('trend', filled(tuned([1, 2, 3, 4, 5, 6, 8], (degree) => trend({ degree }))), 1e-5 * n),
    offer('spline ridge', after([spline()], ridge()), splineTime),
    offer('quadratic ridge', after([polynomial()], ridge()), linearTime((d * (d + 3)) / 2)),
    positive && offer('log ridge', transformTarget('log', filled(ridge())), linearTime(d)),
    positive && offer('log spline ridge', transformTarget('log', after([spline()], ridge())), splineTime),
    seasons.length > 0 && offer('seasonal ridge', after([concat([spline(), ...seasons])], ridge()), splineTime),
    offer('knn', filled(knn()), 1e-9 * n * n * Math.min(d, 3)),
    offer('softNeighbors', filled(softNeighbors()), 2e-8 * n * n),
    offer('localLinear', filled(localLinear()), 2e-9 * n * n * (10 + d * d)),
    d <= 3 && offer('loess', filled(loess()), 2e-9 * n * n * (10 + d * d)),
    offer('tree', tree(), 3e-6 * n * d),
    offer('linear tree', tree({ leaf: 'linear' }), 1e-7 * n * d ** 3),
    offer('kernelRidge', filled(kernelRidge()), 1e-10 * n ** 3 + 1e-6 * n * n),
    offer('boosting', boosting(), boostingTime, true),
    problem.y.every((v) => v >= 0) && offer('poisson boosting', boosting({ loss: 'poisson' }), boostingTime),
    seasons.length > 0 &&
      offer('seasonal boosting', after([concat([passthrough(), ...seasons])], boosting()), boostingTime),
    offer('forest', forest(), 3e-5 * n * d, n < ALWAYS_FOREST_ROWS),
    offer('mlp', filled(mlp()), 5e-4 * Math.sqrt(n) * (70 + d)),
  ].filter((candidate) => candidate !== false);
}
