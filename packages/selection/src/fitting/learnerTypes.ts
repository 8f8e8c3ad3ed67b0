import type {
  FitOptions,
  IterativeLearner,
  IterativeVectorLearner,
  Matrix,
  Model,
  Progress,
  Saved,
  Target,
  Targets,
  VectorLearner,
  VectorModel,
} from '@predictors/core';

/** Any model, whatever it reads. */
export interface AnyModel {
  readonly predict: (X: never) => Float64Array | Matrix;
}

/** Any learner, whatever it reads. */
export interface AnyLearner {
  readonly fit: (X: never, y: never, options?: never) => AnyModel;
}

/** What a learner reads. For a union of learners, what all of them read. */
export type InputOf<L> = [L] extends [{ fit: (X: infer In, y: never, options?: never) => unknown }] ? In : never;

/** The `y` that a learner takes. */
export type TargetOf<L> = Target<InputOf<L>> | IfVector<L, Targets, never>;

/** The model that a learner fits to a `y` of type `Y`. */
export type ModelOf<L extends AnyLearner, Y = Float64Array> = [Y] extends [Targets]
  ? L extends VectorLearner<infer _One, infer Several, infer _In>
    ? Several & AnyModel
    : never
  : ReturnType<L['fit']>;

/** Predictions in the shape of a `y` of type `Y`. */
export type PredictionsOf<Y> = [Y] extends [Targets] ? Matrix : Float64Array;

/** A wrapper of `L`: it reads what `L` reads, and takes several targets if `L` does. */
export type Wrapper<L, One, Several> = IfVector<
  L,
  IterativeVectorLearner<One, Several, InputOf<L>>,
  IterativeLearner<One, InputOf<L>>
>;

/** The contract's members of a model that predicts as `M` does. */
export type Like<M> = [M] extends [{ predict: (X: infer In) => infer Out }]
  ? [Out] extends [Matrix]
    ? VectorModel<In>
    : Model<In>
  : never;

type IfVector<L, Yes, No> = [L] extends [{ fit: (X: never, y: Targets) => unknown }] ? Yes : No;

/** A model as the wrappers handle it, with its input and its number of targets unknown. */
export interface InnerModel {
  readonly predict: (X: unknown) => Float64Array | Matrix;
  readonly predictOne: (x: unknown) => number | Float64Array;
  readonly toJSON: () => Saved;
}

/** A learner as the wrappers handle it. */
export interface InnerLearner {
  readonly fit: (X: unknown, y: unknown, options?: FitOptions) => InnerModel;
  readonly steps?: (X: unknown, y: unknown, options?: FitOptions) => Iterable<Progress<InnerModel>>;
}
