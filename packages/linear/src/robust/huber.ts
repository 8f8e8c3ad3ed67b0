import { checkOptions, positive } from '@predictors/core';
import { checkIfWeighted } from '../leastSquares';
import { type LinearLearner, linearLearner } from '../linearLearner';
import { fitEachTarget } from './fitEachTarget';
import { solveHuber } from './solveHuber';

export interface HuberOptions {
  /** Where the loss turns from square to straight, in the units of y. The default is 1.345 robust deviations of r. */
  readonly delta?: number;
}

/**
 * Minimises Σw·h(r), where h is r² within ±δ and 2δ|r| − δ² beyond, by a few Newton steps of time n·d² each.
 *
 * @example
 * huber().fit([1, 2, 3, 4, 5, 6], [2.1, 3.9, 600, 8.1, 9.9, 12]).coefficients; // about [2]
 */
export function huber(options?: HuberOptions): LinearLearner {
  const caller = 'huber';
  const { delta } = checkOptions(caller, options, { delta: positive });
  return linearLearner(
    caller,
    (training) => {
      const { thetas, width, parameters } = fitEachTarget(
        caller,
        training,
        (design, unit) => solveHuber(design, delta && delta / unit),
        training.weights,
      );
      return { thetas, settings: { parameters, delta: delta ?? width } };
    },
    checkIfWeighted,
  );
}
