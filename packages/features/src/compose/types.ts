import type {
  FitOptions,
  Matrix,
  Progress,
  Step,
  StepOptions,
  Table,
  Target,
  Targets,
  Transform,
} from '@predictors/core';

/** A step of any input. */
export interface AnyStep {
  readonly fit: (X: never, y?: undefined, options?: StepOptions) => Transform<never>;
}

export type InputOf<S> = S extends { readonly fit: (X: infer In, ...rest: never[]) => unknown } ? In : never;

/** What a list of steps reads: what its first does. Where the order is not known, the step that takes no table leads. */
export type ChainInput<Steps extends readonly AnyStep[]> = Steps extends readonly [infer First, ...unknown[]]
  ? InputOf<First>
  : [Exclude<Steps[number], Step>] extends [never]
    ? Table
    : InputOf<Exclude<Steps[number], Step>>;

/** Every step after the first gets a matrix. */
export type Chain<Steps> = Steps extends readonly [unknown, ...unknown[]]
  ? readonly [AnyStep, ...{ readonly fit: (X: Matrix) => Transform<Matrix> }[]]
  : unknown;

export interface WrapperOptions<M> extends FitOptions<M> {
  /** The names of X's columns. */
  readonly names?: readonly string[];
}

/** `fit` for targets `Y`, and `steps` if the inner learner `L` is sure to have them. */
export type Fits<L, In, Y, M> = {
  readonly fit: (X: In, y: Y, options?: WrapperOptions<M>) => M;
} & (L extends { readonly steps: unknown }
  ? { readonly steps: (X: In, y: Y, options?: WrapperOptions<M>) => Generator<Progress<M>, void> }
  : unknown);

/** The same for several targets and for one. The one-target form is last, where inference looks. */
export type FitsBoth<L, In, M, V> = Fits<L, In, Targets, V> & Fits<L, In, Target<In>, M>;

/** A learner of any kind, as a wrapper calls it. */
export interface AnyLearner {
  readonly fit: (X: never, y: never, options?: never) => unknown;
}
