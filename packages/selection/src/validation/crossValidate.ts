import { checkOptions, type Matrix, type Numbers } from '@predictors/core';
import { checkLearner } from '../fitting/checkMembers';
import { type Dataset, readDataset, takePart } from '../fitting/dataset';
import { fitPart, predictPart } from '../fitting/fitPart';
import type { AnyLearner, InnerLearner, InputOf, PredictionsOf, TargetOf } from '../fitting/learnerTypes';
import { missingLike, putRows } from '../fitting/shapes';
import { mean, spread } from '../metrics/averages';
import { type Metric, metricRule } from '../metrics/metric';
import { rmse } from '../metrics/rmse';
import type { Fold } from '../splits/splitter';
import { foldPart, planFolds, readSplitter, scorePart, type ValidationOptions } from './plan';

export interface CrossValidateOptions<Values = Float64Array> extends ValidationOptions<Values> {
  /** Passed to each fit, and to the metric. */
  readonly weights?: Numbers;
}

export interface CrossValidation<Values = Float64Array> {
  /** Each fold's score. */
  readonly scores: readonly number[];
  readonly mean: number;
  /** The sample standard deviation of the scores. */
  readonly spread: number;
  /** The score of all the out-of-fold predictions taken together. */
  readonly pooled: number;
  /** Each row's prediction by the model that did not see it, and NaN for a row that no fold tests. */
  readonly predictions: Values;
}

/**
 * Estimates the error on unseen rows, at the cost of one fit for each fold. The whole learner is refitted each time,
 * so a pipeline's steps and a tuned learner's search never see the test rows.
 *
 * @example
 * const { mean, spread } = crossValidate(ridge(), X, y, { folds: 10, metric: mae });
 */
export function crossValidate<L extends AnyLearner, Y extends TargetOf<L>>(
  learner: L,
  X: InputOf<L>,
  y: Y,
  options?: CrossValidateOptions<PredictionsOf<Y>>,
): CrossValidation<PredictionsOf<Y>> {
  const caller = 'crossValidate';
  const inner = checkLearner(caller, 'learner', learner);
  const { folds, metric = rmse, weights } = checkOptions(caller, options, { folds: 0, metric: metricRule, weights: 0 });
  const splitter = readSplitter(caller, folds);
  const data = readDataset(caller, X, y, weights);
  return validate(caller, inner, data, planFolds(caller, splitter, data), metric) as CrossValidation<PredictionsOf<Y>>;
}

export function validate(
  caller: string,
  learner: InnerLearner,
  data: Dataset,
  folds: readonly Fold[],
  metric: Metric<never>,
): CrossValidation<Float64Array | Matrix> {
  const predictions = missingLike(data.y);
  const isTested = new Uint8Array(data.count);
  const scores = folds.map((fold) => {
    const model = fitPart(learner, foldPart(caller, data, fold, 'train'));
    const test = foldPart(caller, data, fold, 'test');
    const predicted = predictPart(caller, model, test);
    putRows(predictions, test.rows, predicted);
    for (let i = 0; i < test.rows.length; i++) isTested[test.rows[i]] = 1;
    return scorePart(caller, metric, test, predicted);
  });
  const rows = data.used.filter((row) => isTested[row]);
  const tested = takePart({ ...data, X: predictions }, rows);
  const pooled = scorePart(caller, metric, tested, tested.X as typeof predictions);
  return { scores, mean: mean(scores), spread: spread(scores), pooled, predictions };
}
