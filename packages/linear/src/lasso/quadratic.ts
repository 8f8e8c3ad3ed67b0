/** The squared error of one target over some rows, divided by their weight, as θ moves from 0. */
export interface Quadratic {
  /** Of each input. */
  readonly variances: readonly number[];
  readonly targetVariance: number;
  readonly covariance: (j: number, k: number) => number;
  /** The covariance of an input with the current residuals. */
  readonly slope: (j: number) => number;
  /** Records that θ[j] has grown by `step`. */
  readonly move: (j: number, step: number) => void;
  readonly intercept: (theta: readonly number[]) => number;
  /** Σwr² over the rows that were held out. */
  readonly heldOutError: (theta: readonly number[]) => number;
}

/** A target's quadratic over all rows but one fold, or over all. */
export type Quadratics = (target: number, fold?: number) => Quadratic;
