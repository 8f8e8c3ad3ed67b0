import {
  checkFitOptions,
  checkOptions,
  type FitOptions,
  iterative,
  type Numbers,
  readWeights,
  type Targets,
} from '@predictors/core';
import { checkItems, checkLearner } from '../fitting/checkMembers';
import { readDataset } from '../fitting/dataset';
import { fitStage } from '../fitting/fitPart';
import type { AnyLearner, InnerModel, ModelOf, Wrapper } from '../fitting/learnerTypes';
import { type AverageModel, averageModel } from './averageModel';

export interface AverageOptions {
  /** One for each learner, on any scale. By default they are equal. A learner of weight 0 is not fitted. */
  readonly weights?: Numbers;
}

/**
 * Fits every learner to all rows, and predicts their weighted mean. Its squared error is never above the same mean of
 * theirs, and falls further the more their errors differ. It costs one fit of each.
 *
 * @example
 * const model = average([boosting(), mlp()], { weights: [2, 1] }).fit(X, y);
 */
export function average<const Learners extends readonly AnyLearner[]>(
  learners: Learners,
  options?: AverageOptions,
): Wrapper<
  Learners[number],
  AverageModel<ModelOf<Learners[number]>>,
  AverageModel<ModelOf<Learners[number], Targets>>
> {
  const caller = 'average';
  const all = checkItems(caller, 'learners', learners).map((learner, i) =>
    checkLearner(caller, `learners[${i}]`, learner),
  );
  const given = readWeights(caller, checkOptions(caller, options, { weights: 0 }).weights, all.length);
  const members = all.filter((_, i) => given?.[i] !== 0);
  const weights = given?.filter(Boolean);

  return iterative(function* (X: unknown, y: unknown, fitOptions?: FitOptions<unknown>) {
    const data = readDataset(caller, X, y, checkFitOptions(caller, fitOptions).weights);
    const models: InnerModel[] = [];
    for (const [done, learner] of members.entries()) {
      const soFar = (latest: () => InnerModel) =>
        averageModel({ models: [...models.slice(0, done), latest()], weights: weights?.slice(0, done + 1) });
      models.push(yield* fitStage(learner, data, done, members.length, soFar));
    }
  }) as never;
}
