import type { Matrix } from '@predictors/core';

/** The rows near a query and the polynomial fitted to them. */
export interface LocalFit {
  /** An index into `KERNELS`. */
  readonly shape: number;
  readonly degree: number;
  /** The kernel is a function of (distance / width)², and the Gaussian one is then exp(−(distance / width)²). */
  readonly width?: number;
  /** In place of a width: it is the distance to this many-th nearest row. */
  readonly k?: number;
}

/** Writes a row of predictions for each query. `skips` has a place for each query to leave out. */
export type Smoother = (fit: LocalFit, queries: Matrix, out: Float64Array, skips?: Int32Array) => void;

export const KERNELS = ['gaussian', 'epanechnikov', 'tricube'] as const;
export type KernelName = (typeof KERNELS)[number];
export const GAUSSIAN = 0;
export const TRICUBE = 2;

/** A row on a window's edge stays outside it, whichever way its distance was rounded. */
export const INSIDE = 0.999999999999;
