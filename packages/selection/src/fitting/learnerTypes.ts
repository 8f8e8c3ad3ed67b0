import type {
  FitOptions,
  IterativeLearner,
  IterativeVectorLearner,
  Matrix,
  Model,
  Progress,
  Saved,
  Table,
  Target,
  Targets,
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

/**
 * What a learner reads. For a union of learners, what all of them read.
 * `L` is still `AnyLearner` while the compiler checks the arguments beside an inline `make`.
 */
export type InputOf<L> = AnyLearner extends L ? unknown : [Reader<L>] extends [(X: infer In) => void] ? In : never;

type Reader<L> = L extends { fit: (X: infer In, y: never, options?: never) => unknown } ? (X: Own<In>) => void : never;

type Predictor<M> = M extends { predict: (X: infer In) => infer Out } ? (X: Own<In>) => Out : never;

/** Each package declares its own `Table`. They are made one, as the intersection of five is too large to compile. */
type Own<In> = [In, Table] extends [Table, In] ? Table : In;

/** The `y` that a learner takes. */
export type TargetOf<L> = Target<InputOf<L>> | (AnyLearner extends L ? Targets : IfVector<L, Targets, never>);

/** The model that a learner fits to a `y` of type `Y`. */
export type ModelOf<L extends AnyLearner, Y = Float64Array> = [Y] extends [Targets]
  ? L extends { fit: { (X: never, y: Targets): infer Several extends AnyModel; (X: never, y: never): unknown } }
    ? Several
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
export type Like<M> = [Predictor<M>] extends [(X: infer In) => infer Out]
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
