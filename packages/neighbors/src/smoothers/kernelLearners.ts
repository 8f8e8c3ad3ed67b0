import { checkOptions, type FitOptions, type VectorLearner } from '@predictors/core';
import { chooseSize } from './chooseSize';
import {
  createKernelModel,
  type KernelModel,
  LOCAL_LINEAR,
  localFit,
  type Method,
  NADARAYA_WATSON,
  rulesOf,
  type Settings,
  SOFT_NEIGHBORS,
  type SoftNeighborsModel,
  type VectorKernelModel,
  type VectorSoftNeighborsModel,
} from './kernelModels';
import { queryCost } from './localPolynomial';
import type { KernelName } from './smoother';
import { sortExamples } from './sortedExamples';
import { createWindows } from './windows';

export interface SoftNeighborsOptions {
  /** The distance at which a weight falls to 1/e. Chosen by leave-one-out if left out. */
  readonly rho?: number;
  /** Measure distances in each column's standard deviations. On unless `rho` is given. */
  readonly standardize?: boolean;
}

export interface KernelOptions {
  /** The Gaussian kernel's standard deviation, or another's radius. Chosen by leave-one-out if left out. */
  readonly bandwidth?: number;
  /** With u = distance / bandwidth: exp(−u²/2), which is the default, 1 − u², or (1 − u³)³. */
  readonly kernel?: KernelName;
  /** Measure distances in each column's standard deviations. On unless `bandwidth` is given. */
  readonly standardize?: boolean;
}

/**
 * Predicts the mean of y with weights w·exp(−d²/ρ²): the constant that minimises the squared error so weighted.
 * A tiny ρ or a far query gives the nearest row's y. Fitting costs O(n·d + n log n), and a query at most O(n·d).
 *
 * @example
 * softNeighbors({ rho: 1 }).fit([0, 2], [10, 20]).predictOne(1); // 15
 */
export function softNeighbors(
  options?: SoftNeighborsOptions,
): VectorLearner<SoftNeighborsModel, VectorSoftNeighborsModel> {
  return kernelLearner(SOFT_NEIGHBORS, options);
}

/**
 * Predicts the mean of y with weights w·K(d / bandwidth): the constant that minimises the squared error so weighted.
 * An empty window gives the nearest row's y. Fitting costs O(n·d + n log n), and a query at most O(n·d).
 *
 * @example
 * nadarayaWatson({ bandwidth: 1.5, kernel: 'tricube' }).fit([0, 2, 9], [10, 20, 90]).predictOne(1); // 15
 */
export function nadarayaWatson(options?: KernelOptions): VectorLearner<KernelModel, VectorKernelModel> {
  return kernelLearner(NADARAYA_WATSON, options);
}

/**
 * Predicts from the plane that minimises Σ w·K(d / bandwidth)·(y − θ₀ − θᵀx)² around each query, which unlike a
 * local mean has no bias from a slope at the boundary. Fitting costs O(n·d + n log n), and a query at most O(n·d² + d³).
 *
 * @example
 * localLinear({ bandwidth: 1 }).fit([1, 2, 3], [10, 20, 30]).predictOne(4); // 40
 */
export function localLinear(options?: KernelOptions): VectorLearner<KernelModel, VectorKernelModel> {
  return kernelLearner(LOCAL_LINEAR, options);
}

function kernelLearner(method: Method, options: Settings | undefined) {
  const { name } = method;
  const {
    [method.width]: given,
    kernel,
    standardize = !given,
  } = checkOptions<Settings>(name, options, rulesOf(method) as never);
  return Object.freeze({
    fit(X: unknown, y: unknown, fitOptions?: FitOptions<never>) {
      const examples = sortExamples(name, X, y, fitOptions, standardize);
      const windows = createWindows(name, examples);
      const most = (2 * examples.diameter) / examples.X.unit || 1;
      const fitOf = (width: number) => localFit(method, examples, width, kernel);
      const width =
        given ?? chooseSize(examples, windows, fitOf, most / 2 ** 40, most, queryCost(name, examples.X, method.degree));
      return createKernelModel(method, examples, windows, width, kernel, standardize);
    },
  });
}
