import {
  fail,
  type Learner,
  type Matrix,
  type Step,
  type StepOptions,
  type Target,
  type VectorLearner,
} from '@predictors/core';
import {
  type Composite,
  checkSteps,
  locate,
  type Part,
  type PartStep,
  readComposite,
  withoutIgnoredRows,
} from './parts';
import { passthrough } from './passthrough';
import { type PipelineModel, pipelineModel } from './pipelineModel';
import { type PipelineTransform, pipelineTransform } from './pipelineTransform';
import type { AnyLearner, AnyStep, Chain, ChainInput, Fits, FitsBoth } from './types';
import { type Prepared, wrapLearner } from './wrapLearner';

/** The learner that `pipeline` makes of `L`: it takes the same targets, and its model keeps `L`'s as `model`. */
export type Pipeline<L, In> =
  L extends Pick<VectorLearner<infer M, infer V, Matrix>, 'fit'>
    ? FitsBoth<L, In, PipelineModel<M, In>, PipelineModel<V, In>>
    : L extends { readonly fit: (X: Matrix, y: infer Y) => infer M }
      ? Fits<L, In, Y | Target<In>, PipelineModel<M, In>>
      : never;

/**
 * Fits each step to what the one before gives, and `learner` to the last one's features. The model repeats the
 * steps on new rows. With no learner, the steps make one step, for use inside `concat` or `columns`.
 *
 * @example
 * const model = pipeline([encode(), impute(), polynomial({ degree: 2 })], ridge()).fit(houses, 'price');
 * model.predictOne({ area: 80, district: 'north' });
 */
export function pipeline<const Steps extends readonly AnyStep[]>(
  steps: Steps & Chain<Steps>,
): Step<ChainInput<Steps>, PipelineTransform<ChainInput<Steps>>>;
export function pipeline<const Steps extends readonly AnyStep[], L extends Pick<Learner<unknown, Matrix>, 'fit'>>(
  steps: Steps & Chain<Steps>,
  learner: L,
): Pipeline<L, ChainInput<Steps>>;
export function pipeline(given: unknown, ...rest: AnyLearner[]): unknown {
  const checked = checkSteps('pipeline', given);
  const steps = checked.length ? checked : [passthrough() as unknown as PartStep];
  // Copying records without their target costs more than encoding them, and `encode` leaves it out itself.
  const hidesTarget = steps[0].reads !== 'records';
  if (!rest.length) {
    const fit = (X: unknown, y?: unknown, options?: StepOptions) =>
      pipelineTransform({
        transforms: fitSteps(steps, readComposite('pipeline', X, y, options, hidesTarget), false).transforms,
      });
    return Object.freeze({ reads: steps[0].reads, fit });
  }
  const prepare = (training: Composite): Prepared => {
    const { X, names, transforms } = fitSteps(steps, training, true);
    return {
      X: { ...(X as Matrix), names },
      wrap: (model) => pipelineModel({ transforms, model }),
      explain: (error) => locate(error, names),
    };
  };
  return wrapLearner('pipeline', rest[0], prepare, { hidesTarget });
}

/** What a pipeline gives its learner, so that another pipeline further in knows the columns' names. */
interface NamedMatrix extends Matrix {
  readonly names?: readonly string[];
}

function fitSteps(steps: readonly PartStep[], { X, y, target, weights, names }: Composite, needsOutput: boolean) {
  const transforms: Part[] = [];
  names ??= (X as NamedMatrix).names;
  try {
    for (const [k, step] of steps.entries()) {
      const transform = step.fit(X, step.reads === 'records' ? target : y, { weights, names });
      transforms.push(transform);
      if (needsOutput || k < steps.length - 1) X = transform.transform(k ? X : withoutIgnoredRows(X, weights));
      names = transform.names;
    }
  } catch (error) {
    // Only a learner refuses `names`.
    if (String(error).includes('unknown option "names"')) {
      fail('pipeline', `step ${transforms.length} is a learner; write pipeline([...steps], learner)`, TypeError);
    }
    throw locate(error, names);
  }
  return { X, names, transforms };
}
