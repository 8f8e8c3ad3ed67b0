import { type FitOptions, fail, type Numbers, type Progress, show } from '@predictors/core';
import type { AnyLearner, WrapperOptions } from './types';

/** What the inner learner is fitted to, and how its model is dressed. */
export interface Prepared {
  readonly X: unknown;
  readonly y: unknown;
  readonly weights: Numbers | undefined;
  readonly wrap: (model: never) => unknown;
  /** Adds what the wrapper knows to an error of the inner learner. */
  readonly explain?: (error: unknown) => unknown;
}

interface Inner {
  readonly fit: (X: unknown, y: unknown, options: FitOptions<never>) => never;
  readonly steps?: (X: unknown, y: unknown, options: FitOptions<never>) => Iterable<Progress<never>>;
}

/** A learner around another, with `steps` if that has them. Progress shows the wrapped model. */
export function wrapLearner(
  caller: string,
  learner: AnyLearner,
  prepare: (X: unknown, y: unknown, options?: WrapperOptions<unknown>) => Prepared,
): AnyLearner {
  const inner = learner as unknown as Inner;
  if (typeof inner?.fit !== 'function') {
    fail(caller, `learner must be a learner such as ridge(), not ${show(learner)}`, TypeError);
  }
  const start = (input: unknown, target: unknown, options?: WrapperOptions<unknown>) => {
    const prepared = prepare(input, target, options);
    const dress = (progress: Progress<never>) => ({ ...progress, model: () => prepared.wrap(progress.model()) });
    const report = options?.onProgress;
    const onProgress = report && ((progress: Progress<never>) => report(dress(progress)));
    return { ...prepared, dress, passed: { weights: prepared.weights, onProgress } };
  };
  return Object.freeze({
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
