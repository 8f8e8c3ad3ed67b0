import {
  bootstrapCounts,
  checkFitOptions,
  checkOptions,
  createRandom,
  type FitOptions,
  fraction,
  integer,
  iterative,
  type Random,
  type Targets,
  wholeNumber,
} from '@predictors/core';
import { checkLearner } from '../fitting/checkMembers';
import { type Dataset, type Part, readDataset, takePart } from '../fitting/dataset';
import { fitStage } from '../fitting/fitPart';
import type { AnyLearner, InnerModel, ModelOf, Wrapper } from '../fitting/learnerTypes';
import { ceilCount } from '../splits/splitter';
import { type AverageModel, averageModel } from './averageModel';

export interface BaggingOptions {
  /** The number of models. The default is 25. */
  readonly bags?: number;
  /** The draws for each bag, as a share of the rows. The default is 1. */
  readonly sampleSize?: number;
  readonly seed?: number;
}

/**
 * Fits the learner to bootstrap samples and averages the models, which lowers the variance of an unstable learner.
 * It costs one fit for each bag, on about 63% of the rows.
 *
 * @example
 * const model = bagging(tree(), { bags: 50 }).fit(X, y);
 */
export function bagging<L extends AnyLearner>(
  learner: L,
  options?: BaggingOptions,
): Wrapper<L, AverageModel<ModelOf<L>>, AverageModel<ModelOf<L, Targets>>> {
  const caller = 'bagging';
  const inner = checkLearner(caller, 'learner', learner);
  const {
    bags = 25,
    sampleSize = 1,
    seed,
  } = checkOptions(caller, options, { bags: wholeNumber(1, 100_000), sampleSize: fraction, seed: integer });

  return iterative(function* (X: unknown, y: unknown, fitOptions?: FitOptions<unknown>) {
    const data = readDataset(caller, X, y, checkFitOptions(caller, fitOptions).weights);
    const random = createRandom(seed);
    const models: InnerModel[] = [];
    for (let done = 0; done < bags; done++) {
      const soFar = (latest: () => InnerModel) => averageModel({ models: [...models.slice(0, done), latest()] });
      models.push(yield* fitStage(inner, bootstrap(data, sampleSize, random), done, bags, soFar));
    }
  }) as never;
}

/**
 * A row drawn twice appears once, with twice the weight. As a copy it would stand on both sides of any validation
 * that the learner does for itself, and make it choose to overfit.
 */
function bootstrap(data: Dataset, sampleSize: number, random: Random): Part {
  const { used } = data;
  const counts = bootstrapCounts(data.count, ceilCount(sampleSize * used.length), random, data.weights);
  // The sum of the weights is kept, so that a given penalty weighs as much against it.
  const meanWeight = data.weights ? data.weights.reduce((sum, weight) => sum + weight) / used.length : 1;
  const weights = counts.map((count) => count * meanWeight);
  return takePart(
    { ...data, weights },
    used.filter((row) => weights[row]),
  );
}
