/** A dense matrix, row after row: entry (i, j) is `data[i * cols + j]`. */
export interface Matrix {
  readonly rows: number;
  readonly cols: number;
  readonly data: Float64Array;
}

export type Numbers =
  | readonly number[]
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray;

export type Rows = readonly Numbers[];

/** Numeric input: a matrix, a list of rows, or one column. */
export type Table = Matrix | Rows | Numbers;

export type Records = readonly object[];

/** One element of an input, as `predictOne` takes it. */
export type One<In> = unknown extends In
  ? unknown
  : [Table] extends [In]
    ? number | Numbers
    : In extends readonly (infer Item)[]
      ? Item
      : never;

/** One target: a list, or with records the name of their column. */
export type Target<In> = Numbers | ([Records] extends [In] ? string : [In] extends [Records] ? string : never);

/** Several targets, a row of them for each row of X. */
export type Targets = Matrix | Rows;

/** Plain JSON. `kind` names the export that rebuilds it. */
export interface Saved {
  readonly kind: string;
  readonly version: number;
  readonly [parameter: string]: unknown;
}

export interface Model<In = Table> {
  readonly predict: (X: In) => Float64Array;
  readonly predictOne: (x: One<In>) => number;
  readonly toJSON: () => Saved;
}

/** A model of several targets. */
export interface VectorModel<In = Table> {
  readonly predict: (X: In) => Matrix;
  readonly predictOne: (x: One<In>) => Float64Array;
  readonly toJSON: () => Saved;
}

/** Where an iterative fit stands. `steps` is the most it will take. */
export interface Progress<M = unknown> {
  readonly step: number;
  readonly steps: number;
  readonly loss: number;
  /** The model so far. Call it before the fit moves on. */
  readonly model: () => M;
}

export interface FitOptions<M = unknown> {
  /** Each multiplies its row's loss; 0 leaves the row out. */
  readonly weights?: Numbers;
  /** Called after each step of an iterative fit. */
  readonly onProgress?: (progress: Progress<M>) => void;
}

/** Options that name no model. With them a list of different learners has a `fit` in common, which can be called. */
export interface PlainFitOptions {
  readonly weights?: Numbers;
  readonly onProgress?: undefined;
}

/** Checked settings that fit a model of one target. */
export interface Learner<M = Model, In = Table> {
  readonly fit: (X: In, y: Target<In>, options?: FitOptions<M>) => M;
  readonly steps?: (X: In, y: Target<In>, options?: FitOptions<M>) => Generator<Progress<M>, void>;
}

/** Fits an `M` to one target and a `V` to several. The one-target form is last, where inference looks. */
export interface VectorLearner<M = Model, V = VectorModel, In = Table> {
  readonly fit: {
    (X: In, y: Targets, options?: PlainFitOptions): V;
    (X: In, y: Target<In>, options?: PlainFitOptions): M;
    (X: In, y: Targets, options?: FitOptions<V>): V;
    (X: In, y: Target<In>, options?: FitOptions<M>): M;
  };
  readonly steps?: {
    (X: In, y: Targets, options?: FitOptions<V>): Generator<Progress<V>, void>;
    (X: In, y: Target<In>, options?: FitOptions<M>): Generator<Progress<M>, void>;
  };
}

export type IterativeLearner<M = Model, In = Table> = Required<Learner<M, In>>;
export type IterativeVectorLearner<M = Model, V = VectorModel, In = Table> = Required<VectorLearner<M, V, In>>;

export interface StepOptions {
  readonly weights?: Numbers;
  /** The names of X's columns. */
  readonly names?: readonly string[];
}

export interface Transform<In = Table> {
  readonly transform: (X: In) => Matrix;
  /** The names of the columns that `transform` gives. */
  readonly names: readonly string[];
  readonly toJSON: () => Saved;
}

/** Checked settings that learn a transform. */
export interface Step<In = Table, T = Transform<In>> {
  readonly fit: (X: In, y?: Target<In> | Targets, options?: StepOptions) => T;
}
