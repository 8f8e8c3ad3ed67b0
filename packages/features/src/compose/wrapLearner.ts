import { callback, checkOptions, type FitOptions, fail, type Progress, show } from '@predictors/core';
import { type Fields, ownValue } from '../records/values';
import { type Composite, readComposite } from './parts';
import type { AnyLearner, WrapperOptions } from './types';

/** What changes in the inner learner's fit, and how its model is dressed. */
export interface Prepared {
  readonly X?: unknown;
  readonly y?: unknown;
  readonly names?: readonly string[];
  readonly wrap: (model: never) => unknown;
  /** Adds what the wrapper knows to an error of the inner learner. */
  readonly explain?: (error: unknown) => unknown;
}

interface Inner {
  readonly takesLabels?: boolean;
  readonly fit: (X: unknown, y: unknown, options: FitOptions<never>) => never;
  readonly steps?: (X: unknown, y: unknown, options: FitOptions<never>) => Iterable<Progress<never>>;
}

/** A learner around another, with `steps` if that has them. Progress shows the wrapped model. */
export function wrapLearner(
  caller: string,
  learner: AnyLearner,
  prepare: (training: Composite) => Prepared,
  { takesLabels = (learner as Partial<Omit<Inner, 'fit'>>)?.takesLabels, hidesTarget = true },
): AnyLearner {
  const inner = learner as unknown as Inner;
  if (typeof inner?.fit !== 'function') {
    fail(caller, `learner must be a learner such as ridge(), not ${show(learner)}`, TypeError);
  }
  const start = (input: unknown, target: unknown, options?: WrapperOptions<unknown>) => {
    const rules = { weights: 0, names: 0, onProgress: callback } as const;
    const { onProgress: report, ...stepOptions } = checkOptions(caller, options, rules);
    const training = readComposite(caller, input, target, stepOptions, hidesTarget);
    // A named target's numeric text has become numbers, but the label '007' is not 7.
    if (takesLabels && typeof target === 'string') training.y = (input as Fields[]).map((row) => ownValue(row, target));
    const prepared = prepare(training);
    const { names } = prepared;
    const dress = (progress: Progress<never>) => ({ ...progress, model: () => prepared.wrap(progress.model()) });
    const onProgress = report && ((progress: Progress<never>) => report(dress(progress)));
    return {
      ...training,
      ...prepared,
      dress,
      passed: { weights: training.weights, onProgress, ...(names && { names }) },
    };
  };
  return Object.freeze({
    ...(takesLabels && { takesLabels }),
    fit(input: unknown, target: unknown, options?: WrapperOptions<unknown>) {
      const { X, y, passed, wrap, explain } = start(input, target, options);
      try {
        return wrap(inner.fit(X, y, passed));
      } catch (error) {
        throw explain?.(error) ?? error;
      }
    },
    ...(inner.steps && {
      *steps(input: unknown, target: unknown, options?: WrapperOptions<unknown>) {
        const { X, y, passed, dress, explain } = start(input, target, options);
        try {
          for (const progress of inner.steps?.(X, y, passed) ?? []) yield dress(progress);
        } catch (error) {
          throw explain?.(error) ?? error;
        }
      },
    }),
  });
}
