import {
  checkOptions,
  type FitOptions,
  fail,
  type IterativeVectorLearner,
  integer,
  iterative,
  type Progress,
  readTraining,
  wholeNumber,
} from '@predictors/core';
import { expectationMaximization } from './expectationMaximization';
import {
  type GaussianMixtureModel,
  gaussianMixtureModel,
  type VectorGaussianMixtureModel,
} from './gaussianMixtureModel';

export interface GaussianMixtureOptions {
  /** The number of Gaussians. Left out, it is chosen by the BIC of y given x, up to 16. */
  readonly components?: number;
  /** The most steps for each number of components. The default is 200. */
  readonly maxSteps?: number;
  /** For the k-means start. */
  readonly seed?: number;
}

type GaussianMixtureLearner = IterativeVectorLearner<GaussianMixtureModel, VectorGaussianMixtureModel>;

const MOST_COLUMNS = 500;

/**
 * Fits the joint density of x and y as a mixture of Gaussians, maximising the likelihood by EM, and predicts the mean
 * and variance of y given x. With one component that mean is the least squares fit. A step takes time n·d² for each.
 *
 * @example
 * gaussianMixture({ components: 4 }).fit(times, accelerations).predictVariance([10, 30]);
 */
export function gaussianMixture(options?: GaussianMixtureOptions): GaussianMixtureLearner {
  const caller = 'gaussianMixture';
  const rules = { components: wholeNumber(1, 1000), maxSteps: wholeNumber(1), seed: integer };
  const { components: given, maxSteps = 200, seed } = checkOptions(caller, options, rules);
  const counts = given ? [given] : [1, 2, 3, 4, 6, 8, 12, 16];
  return iterative(function* (inputs: unknown, y: unknown, fitOptions?: FitOptions<unknown>) {
    const training = readTraining(caller, inputs, y, fitOptions);
    const { X, Y, scalar } = training;
    if (X.cols > MOST_COLUMNS) fail(caller, `X has ${X.cols} columns, and the limit is ${MOST_COLUMNS}; use ridge()`);
    const em = expectationMaximization(caller, training, seed);
    const targets = (scalar ? undefined : Y.cols) as number;
    const steps = counts.length * maxSteps + +!given;
    let [step, misses, least] = [0, 0, Infinity];
    let best!: Progress;
    for (const count of counts) {
      let [latest, score, left] = [best, () => 0, maxSteps];
      for (const { components, loss, converged } of em.steps(count)) {
        latest = { step: ++step, steps, loss, model: () => gaussianMixtureModel({ components, targets, converged }) };
        score = () => loss - em.surprise(components, X);
        yield latest;
        if (!--left) break;
      }
      if (given) return;
      // For each target, a component has a line and a variance.
      const criterion = score() + (count * (X.cols + 2) * Y.cols * Math.log(X.rows)) / (2 * X.rows);
      if (!best || criterion < least) [best, least, misses] = [latest, criterion, 0];
      else if (++misses > 1) break;
    }
    yield { ...best, step: step + 1 };
  }) as GaussianMixtureLearner;
}
