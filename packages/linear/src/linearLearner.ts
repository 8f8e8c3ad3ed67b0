import {
  type FitOptions,
  fail,
  readTraining,
  type Training,
  type ValueCheck,
  type VectorLearner,
} from '@predictors/core';
import { freezeLinearModel, type LinearModel, type LinearSettings, type VectorLinearModel } from './linearModel';

export type LinearLearner = VectorLearner<LinearModel, VectorLinearModel>;

export interface LinearFit {
  /** For each target, a coefficient for each input and then the intercept. */
  readonly thetas: readonly ArrayLike<number>[];
  readonly settings: LinearSettings;
}

/** A learner of linear models, from its solver. */
export function linearLearner(
  caller: string,
  solve: (training: Training) => LinearFit,
  checkX?: ValueCheck,
): LinearLearner {
  const fit = (X: unknown, y: unknown, options?: FitOptions<never>) => {
    const training = readTraining(caller, X, y, options, checkX);
    return toLinearModel(caller, training.X.cols, training.scalar, solve(training));
  };
  return Object.freeze({ fit }) as LinearLearner;
}

export function toLinearModel(learner: string, inputs: number, scalar: boolean, { thetas, settings }: LinearFit) {
  const theta = new Float64Array(inputs * thetas.length);
  const intercepts = new Float64Array(thetas.length);
  thetas.forEach((values, target) => {
    for (let j = 0; j <= inputs; j++) {
      if (!Number.isFinite(values[j])) fail(learner, 'a coefficient overflows; rescale X or y');
      if (j < inputs) theta[j * thetas.length + target] = values[j];
    }
    intercepts[target] = values[inputs];
  });
  return freezeLinearModel(theta, intercepts, scalar, { learner, ...settings });
}
