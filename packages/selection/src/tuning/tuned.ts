import { checkFitOptions, checkOptions, type FitOptions, iterative, type Matrix, type Targets } from '@predictors/core';
import { readDataset } from '../fitting/dataset';
import { fitPart, fitStage, predictPart } from '../fitting/fitPart';
import type { AnyLearner, InnerModel, ModelOf, Wrapper } from '../fitting/learnerTypes';
import { reasonOf } from '../fitting/renumberRows';
import { mean } from '../metrics/averages';
import { lossSign, metricRule } from '../metrics/metric';
import { rmse } from '../metrics/rmse';
import { foldPart, planFolds, readSplitter, scorePart, type ValidationOptions } from '../validation/plan';
import { type CandidateOf, type Candidates, leastAt, readCandidates } from './candidates';
import { type TunedModel, tunedModel } from './tunedModel';

export type TunedOptions<Values = Float64Array> = ValidationOptions<Values>;

/**
 * A learner that cross-validates `make(candidate)` for each candidate, and fits the best to all rows. A tie goes to
 * the earliest. It costs candidates × folds + 1 fits. The best score is too hopeful, being the best of many; for an
 * honest one, cross-validate the tuned learner itself.
 *
 * @example
 * const model = tuned([1, 2, 3, 4], (degree) => trend({ degree })).fit(x, y);
 * tuned({ k: [3, 10, 30], weighting: ['uniform', 'distance'] }, knn);
 */
export function tuned<
  const C extends Candidates,
  L extends AnyLearner,
  Values extends Float64Array | Matrix = Float64Array,
>(
  candidates: C,
  make: (candidate: CandidateOf<C>) => L,
  options?: TunedOptions<Values>,
): Wrapper<L, TunedModel<ModelOf<L>, CandidateOf<C>>, TunedModel<ModelOf<L, Targets>, CandidateOf<C>>> {
  const caller = 'tuned';
  const { folds, metric = rmse } = checkOptions(caller, options, { folds: 0, metric: metricRule });
  const splitter = readSplitter(caller, folds);
  const { candidates: list, learners } = readCandidates(caller, candidates, make);

  return iterative(function* (X: unknown, y: unknown, fitOptions?: FitOptions<unknown>) {
    const data = readDataset(caller, X, y, checkFitOptions(caller, fitOptions).weights);
    const plan = planFolds(caller, splitter, data);
    const steps = plan.length * learners.length + 1;
    const foldScores = learners.map((): number[] => []);
    const failures = new Map<number, unknown>();

    const choose = () => {
      if (failures.size === learners.length) throw failures.get(0);
      const scores = foldScores.map((each, index) => (failures.has(index) ? NaN : mean(each)));
      const errors = scores.map((_, index) => (failures.has(index) ? reasonOf(failures.get(index)) : null));
      const chosen = scores.every(Number.isNaN)
        ? errors.indexOf(null)
        : leastAt(scores.map((score) => lossSign(metric) * score));
      return { candidates: list, scores, errors, chosen };
    };
    const bestSoFar = () => {
      const search = choose();
      return tunedModel({ ...search, model: fitPart(learners[search.chosen], data) });
    };

    // Folds outermost, so that each fold's rows are copied once for all the candidates.
    for (const [foldIndex, fold] of plan.entries()) {
      const train = foldPart(caller, data, fold, 'train');
      const test = foldPart(caller, data, fold, 'test');
      for (const [index, learner] of learners.entries()) {
        if (failures.has(index)) continue;
        try {
          const model = yield* fitStage(learner, train, foldIndex * learners.length + index, steps, bestSoFar);
          foldScores[index].push(scorePart(caller, metric, test, predictPart(caller, model, test)));
        } catch (error) {
          failures.set(index, error);
        }
      }
    }
    const search = choose();
    yield* fitStage(learners[search.chosen], data, steps - 1, steps, (model: () => InnerModel) =>
      tunedModel({ ...search, model: model() }),
    );
  }) as never;
}
