import { impute, pipeline, polynomial } from '@predictors/features';
import { leastSquares } from '@predictors/linear';
import { mlp } from '@predictors/nn';
import type { Learner, Matrix, Model } from '@predictors/selection';
import { constantLearner, meanOf } from './constantLearner';

export type MatrixLearner = Learner<Model<Matrix>, Matrix>;

export interface Candidate {
  readonly name: string;
  readonly learner: MatrixLearner;
  /** A rough time for five folds. */
  readonly seconds: number;
  readonly required?: boolean;
}

export const BASELINE = 'mean';

export function listCandidates({ rows: n, cols: d }: Matrix): Candidate[] {
  const filled = (learner: MatrixLearner): MatrixLearner => pipeline([impute()], learner);
  return [
    { name: BASELINE, learner: constantLearner(meanOf), seconds: 1e-8 * n * d, required: true },
    { name: 'leastSquares', learner: filled(leastSquares()), seconds: 1e-9 * n * d * d },
    { name: 'mlp', learner: filled(mlp()), seconds: 1 },
  ];
}

export function timeAllowed(_: Matrix): number {
  return 5;
}
