import { callback, checkOptions, fail, flag, isList, show } from '@predictors/core';
import { checkLearner } from '../fitting/checkMembers';
import { readDataset } from '../fitting/dataset';
import { fitPart } from '../fitting/fitPart';
import type { AnyLearner, InputOf, ModelOf, PredictionsOf, TargetOf } from '../fitting/learnerTypes';
import { reasonOf } from '../fitting/renumberRows';
import { missingLike } from '../fitting/shapes';
import { lossSign, metricRule } from '../metrics/metric';
import { rmse } from '../metrics/rmse';
import { type CrossValidateOptions, type CrossValidation, validate } from './crossValidate';
import { planFolds, readSplitter } from './plan';

export interface CompareOptions<Values = Float64Array, Refit = boolean> extends CrossValidateOptions<Values> {
  /** Called with each learner's result as it comes. */
  readonly onProgress?: (entry: ComparisonEntry<Values>, progress: { done: number; total: number }) => void;
  /** False leaves out `model`, and the fit that it costs. */
  readonly refit?: Refit;
}

export interface ComparisonEntry<Values = Float64Array> extends CrossValidation<Values> {
  readonly name: string;
  /** The time for all its folds. */
  readonly seconds: number;
  /** Why it failed, if it did. Its figures are then NaN. */
  readonly error?: string;
}

export interface Comparison<M, Values = Float64Array, Name = string> {
  /** Best first by `mean`, then those that failed. */
  readonly table: readonly ComparisonEntry<Values>[];
  /** The name of the first. */
  readonly best: Name;
  /** The best learner, fitted to all rows. */
  readonly model: M;
}

/**
 * Cross-validates each learner on the same folds, and ranks them. One that fails is recorded with its reason while
 * the others go on; if all fail, the first error is thrown.
 *
 * @example
 * const { table, best, model } = compare({ ridge: ridge(), forest: forest() }, X, y);
 */
export function compare<
  Learners extends Readonly<Record<string, AnyLearner>>,
  Y extends TargetOf<Learners[keyof Learners]>,
  Refit extends boolean = true,
>(
  learners: Learners,
  X: InputOf<Learners[keyof Learners]>,
  y: Y,
  options?: CompareOptions<PredictionsOf<Y>, Refit>,
): Comparison<
  Refit extends true ? ModelOf<Learners[keyof Learners], Y> : undefined,
  PredictionsOf<Y>,
  keyof Learners & string
> {
  const caller = 'compare';
  if (typeof learners !== 'object' || !learners || isList(learners) || !Object.keys(learners).length) {
    fail(
      caller,
      `learners must be an object of one or more, such as { ridge: ridge() }, not ${show(learners)}`,
      TypeError,
    );
  }
  const named = new Map(
    Object.entries(learners).map(([name, learner]) => [name, checkLearner(caller, show(name), learner)]),
  );
  const {
    folds,
    metric = rmse,
    weights,
    onProgress,
    refit = true,
  } = checkOptions(caller, options, {
    folds: 0,
    metric: metricRule,
    weights: 0,
    onProgress: callback,
    refit: flag,
  });
  const splitter = readSplitter(caller, folds);
  const data = readDataset(caller, X, y, weights);
  const plan = planFolds(caller, splitter, data);

  const errors: unknown[] = [];
  const results = [...named].map(([name, learner], done) => {
    const start = performance.now();
    let result: Omit<ComparisonEntry<unknown>, 'name' | 'seconds'>;
    try {
      result = validate(caller, learner, data, plan, metric);
    } catch (error) {
      errors.push(error);
      result = {
        scores: [],
        mean: NaN,
        spread: NaN,
        pooled: NaN,
        predictions: missingLike(data.y),
        error: reasonOf(error),
      };
    }
    const entry = { name, ...result, seconds: (performance.now() - start) / 1000 };
    onProgress?.(entry as ComparisonEntry<never>, { done: done + 1, total: named.size });
    return { entry, learner };
  });
  if (errors.length === results.length) throw errors[0];

  results.sort(
    ({ entry: a }, { entry: b }) => +('error' in a) - +('error' in b) || lossSign(metric) * (a.mean - b.mean),
  );
  const [{ entry, learner }] = results;
  return {
    table: results.map(({ entry }) => entry),
    best: entry.name,
    model: refit ? fitPart(learner, data) : undefined,
  } as never;
}
