import { callback, checkOptions, type FitOptions, type Progress, type Rule, splitTarget } from '@predictors/core';
import { checkLearner } from './checkMembers';
import type { Part } from './dataset';
import { sampleLoss } from './fitPart';
import type { AnyLearner, InnerModel, InputOf, ModelOf, TargetOf } from './learnerTypes';

export interface FitAsyncOptions<M = unknown> extends FitOptions<M> {
  /** Stops the fit at its next step, and rejects with the signal's reason. */
  readonly signal?: { readonly throwIfAborted: () => void };
}

/** Work for this long leaves room in a frame for the page to draw. */
const SLICE_MILLISECONDS = 12;

const abortSignal: Rule = {
  type: 'object',
  expected: 'an AbortSignal',
  test: (signal: AbortSignal | null) => typeof signal?.throwIfAborted === 'function',
};

/**
 * Gives the model that `learner.fit` would, and lets the event loop run between the learner's steps.
 * A learner without `steps` takes one step. Leave `X` and `y` unchanged until the promise settles.
 *
 * @example
 * const model = await fitAsync(boosting(), X, y, { signal, onProgress: ({ step, steps }) => draw(step / steps) });
 */
export async function fitAsync<L extends AnyLearner, Y extends TargetOf<L>>(
  learner: L,
  X: InputOf<L>,
  y: Y,
  options?: FitAsyncOptions<ModelOf<L, Y>>,
): Promise<ModelOf<L, Y>> {
  const inner = checkLearner('fitAsync', 'learner', learner);
  const { signal, onProgress, ...rest } = checkOptions('fitAsync', options, {
    signal: abortSignal,
    onProgress: callback,
    weights: 0,
  });
  function* oneStep(): Generator<Progress<InnerModel>> {
    const model = inner.fit(X, y, rest);
    yield {
      step: 1,
      steps: 1,
      get loss() {
        return sampleLoss(model, { ...splitTarget('fitAsync', X, y), ...rest } as Part);
      },
      model: () => model,
    };
  }

  signal?.throwIfAborted();
  let resumed = await pause();
  signal?.throwIfAborted();
  let last!: Progress<InnerModel>;
  for (last of inner.steps?.(X, y, rest) ?? oneStep()) {
    onProgress?.(last as Progress<never>);
    if (performance.now() - resumed > SLICE_MILLISECONDS) resumed = await pause();
    signal?.throwIfAborted();
  }
  return last.model() as ModelOf<L, Y>;
}

/** A timer, since a resolved promise would not let input or drawing through. Gives the time at which it ended. */
function pause(): Promise<number> {
  return new Promise((resolve) => setTimeout(() => resolve(performance.now())));
}
