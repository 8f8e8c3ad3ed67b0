import { fail, type Step, type StepOptions } from '@predictors/core';
import type { Features } from '../transform/createTransform';
import { concatTransform } from './concatTransform';
import { checkSteps, readComposite } from './parts';
import type { AnyStep, InputOf } from './types';

/** What every one of the steps can read. */
type SharedInput<S> = (S extends unknown ? (X: InputOf<S>) => void : never) extends (X: infer In) => void ? In : never;

/**
 * Gives the same input to each step, and puts their features side by side.
 *
 * @example
 * // The lecture's [1, x, RBF] basis, which reverts to a line far from the data.
 * pipeline([concat([passthrough(), rbf()])], ridge({ unpenalized: [0] }));
 */
export function concat<S extends AnyStep>(steps: readonly S[]): Step<SharedInput<S>, Features<SharedInput<S>>> {
  const parts = checkSteps('concat', steps);
  if (!parts.length) fail('concat', 'steps is empty; give one or more');
  return Object.freeze({
    reads: parts.some((step) => step.reads === 'table') ? 'table' : undefined,
    fit(input: unknown, target?: unknown, options?: StepOptions) {
      const { X, y, weights, names } = readComposite('concat', input, target, options);
      return concatTransform<SharedInput<S>>({ transforms: parts.map((step) => step.fit(X, y, { weights, names })) });
    },
  });
}
