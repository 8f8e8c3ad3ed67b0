import { impute, pipeline } from '@predictors/features';
import { linearModel } from '@predictors/linear';
import type { Learner, Matrix, Model } from '@predictors/selection';

/** Predicts one number, taken from y, whatever the row. */
export function constantLearner(summarize: (y: Float64Array) => number): Learner<Model<Matrix>, Matrix> {
  const fit = (X: Matrix, y: unknown) =>
    linearModel({ coefficients: new Float64Array(X.cols), intercept: summarize(y as Float64Array) });
  return pipeline([impute()], { fit });
}

/** Summed from the first value, so that the mean of equal values is that value. */
export function meanOf(y: Float64Array): number {
  return y[0] + y.reduce((sum, value) => sum + (value - y[0]), 0) / y.length;
}
