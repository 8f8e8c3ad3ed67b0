import type { FitOptions, Progress } from './contract';

/** A learner from its generator of steps, which yields at least once. The last step holds the finished model. */
export function iterative<In, Y, M, P extends Progress<M>>(
  steps: (X: In, y: Y, options?: FitOptions<M>) => Generator<P & Progress<M>, void>,
) {
  return Object.freeze({
    steps,
    fit(X: In, y: Y, options?: FitOptions<M>): M {
      let last!: Progress<M>;
      for (last of steps(X, y, options)) options?.onProgress?.(last);
      return last.model();
    },
  });
}
