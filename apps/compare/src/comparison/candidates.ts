import { concat, impute, passthrough, pipeline, polynomial, type Step, spline } from '@predictors/features';
import { elasticNet, huber, kernelRidge, lasso, leastSquares, ridge, trend } from '@predictors/linear';
import { knn, localLinear, loess, softNeighbors } from '@predictors/neighbors';
import { mlp } from '@predictors/nn';
import { type Learner, type Matrix, type Model, tuned } from '@predictors/selection';
import { boosting, forest, tree } from '@predictors/trees';
import { constantLearner, meanOf } from './constantLearner';
import { estimateTimes } from './estimateTimes';
import { shortenTails } from './longTails';
import type { Problem } from './problem';
import { seasonalSteps } from './seasons';

export type MatrixLearner = Learner<Model<Matrix>, Matrix>;

export interface Candidate {
  readonly name: string;
  readonly learner: MatrixLearner;
  /** A rough time for five folds. */
  readonly seconds: number;
  readonly affordable: boolean;
}

export const BASELINE = 'mean';
const ALWAYS_FOREST_ROWS = 100_000;
/** From here the forest and the network train for less than their defaults, or they would be most of the wait. */
const LONG_ROWS = 10_000;
/** With fewer rows a cubic's end pieces are poorly held, and predict wildly just beyond the data. */
const CUBIC_ROWS = 300;
const TREND_DEGREES = [1, 2, 3, 4, 5, 6, 7, 8];

/** The predictors that suit a table, the quick ones first. */
export function listCandidates(problem: Problem): Candidate[] {
  const { rows, cols } = problem.X;
  const times = estimateTimes(problem);
  const seasons = seasonalSteps(problem);
  const tails = shortenTails(problem.X);
  const splines = spline({ degree: rows < CUBIC_ROWS ? 1 : 3 });
  const isLong = rows >= LONG_ROWS;
  const trees = isLong ? 30 : 100;
  const epochs = isLong ? Math.ceil(Math.max(10, 5000 / Math.sqrt(rows))) : undefined;
  const within =
    (allowed: number) =>
    (name: string, learner: MatrixLearner, seconds: number): Candidate => ({
      name,
      learner,
      seconds,
      affordable: seconds <= allowed,
    });
  const always = within(Infinity);
  // Each family's main predictor may take far longer than its variants.
  const main = within(Math.min(120, 10 + 3 * times.boosting));
  const variant = within(Math.min(30, 3 + times.boosting / 8));

  return [
    always(BASELINE, constantLearner(meanOf), times.mean),
    variant('leastSquares', filled(leastSquares()), times.linear),
    main('ridge', filled(ridge()), times.linear),
    variant('lasso', filled(lasso()), times.lasso),
    variant('elasticNet', filled(elasticNet()), times.lasso),
    variant('huber', filled(huber()), times.huber),
    cols === 1 && variant('trend', filled(tuned(TREND_DEGREES, (degree) => trend({ degree }))), times.trend),
    variant('spline ridge', filled(ridge(), splines), times.splines),
    variant('quadratic ridge', filled(ridge(), ...tails, polynomial()), times.quadratic),
    seasons.length > 0 && variant('seasonal ridge', filled(ridge(), concat([splines, ...seasons])), times.splines),
    variant('tree', tree(), times.tree),
    variant('linear tree', tree({ leaf: 'linear' }), times.linearTree),
    main('knn', filled(knn(), ...tails), times.knn),
    variant('softNeighbors', filled(softNeighbors(), ...tails), times.softNeighbors),
    variant('localLinear', filled(localLinear(), ...tails), times.localLinear),
    cols <= 3 && variant('loess', filled(loess(), ...tails), times.localLinear),
    variant('kernelRidge', filled(kernelRidge(), ...tails), times.kernelRidge),
    always('boosting', boosting(), times.boosting),
    seasons.length > 0 &&
      main('seasonal boosting', filled(boosting(), concat([passthrough(), ...seasons])), 2 * times.boosting),
    (rows < ALWAYS_FOREST_ROWS ? always : main)('forest', forest({ trees }), trees * times.forestTree),
    main('mlp', filled(mlp({ epochs }), ...tails), epochs ? epochs * times.epoch : times.mlp),
  ].filter((candidate) => candidate !== false);
}

function filled(learner: MatrixLearner, ...steps: Step[]): MatrixLearner {
  return pipeline([impute(), ...steps], learner);
}
