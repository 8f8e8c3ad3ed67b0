import {
  checkFinite,
  checkParameters,
  fail,
  isList,
  type Matrix,
  type Model,
  type Numbers,
  predictors,
  type Rows,
  readMatrix,
  restoreNumbers,
  saveNumber,
  saveNumbers,
  type VectorModel,
  type Versioned,
} from '@predictors/core';

/** What a fitted linear model shows besides its coefficients. With several targets, a list has one entry for each. */
export interface LinearSettings {
  /** The export that fitted it. */
  readonly learner?: string;
  /** The effective number of fitted parameters for each target, the intercept included. */
  readonly parameters?: number;
  /** The intercept was held at 0. */
  readonly throughOrigin?: boolean;
  readonly lambda?: number | readonly number[];
  readonly standardize?: boolean;
  readonly delta?: number | readonly number[];
  readonly converged?: boolean;
}

export interface LinearModel extends Model, LinearSettings {
  readonly coefficients: Float64Array;
  readonly intercept: number;
  readonly lambda?: number;
  readonly delta?: number;
}

export interface VectorLinearModel extends VectorModel, LinearSettings {
  /** A row for each input and a column for each target. */
  readonly coefficients: Matrix;
  readonly intercept: Float64Array;
}

type Given<Coefficients, Intercept> = Versioned & LinearSettings & { coefficients: Coefficients; intercept: Intercept };

/**
 * The predictor θᵀx + intercept. For several targets, give a row of coefficients for each input and a list of intercepts.
 *
 * @example
 * linearModel({ coefficients: [2, -1], intercept: 0.5 }).predictOne([3, 4]); // 2.5
 */
export function linearModel(parameters: Given<Rows | Matrix, Numbers>): VectorLinearModel;
export function linearModel(parameters: Given<Numbers, number>): LinearModel;
export function linearModel(parameters: Given<Numbers | Rows | Matrix, number | Numbers>): object {
  const caller = 'linearModel';
  const { kind, version, coefficients, intercept, ...settings } = checkParameters(caller, 1, parameters, {
    coefficients: 0,
    intercept: 0,
    learner: 0,
    parameters: 0,
    throughOrigin: 0,
    lambda: 0,
    standardize: 0,
    delta: 0,
    converged: 0,
  });
  const scalar = !isList(intercept);
  const offsets = restoreNumbers(caller, 'intercept', scalar ? [intercept] : intercept);
  const given = coefficients as Matrix;
  const { cols, data } = scalar
    ? { cols: 1, data: given }
    : given?.data
      ? given
      : readMatrix(caller, 'coefficients', given);
  const theta = restoreNumbers(caller, 'coefficients', data);
  if (cols !== offsets.length || theta.length % cols !== 0)
    fail(caller, 'coefficients needs a column for each intercept');
  return freezeLinearModel(theta, offsets, scalar, JSON.parse(JSON.stringify(settings)));
}

/** Takes ownership of `theta`, which has a row for each input. */
export function freezeLinearModel(
  theta: Float64Array,
  intercepts: Float64Array,
  scalar: boolean,
  settings: LinearSettings,
) {
  const caller = 'linearModel';
  const cols = intercepts.length;
  const rows = theta.length / cols;
  const evaluate = (X: Matrix, out: Float64Array) => {
    // A bad input always spoils its sum, so the inputs need no pass of their own.
    if (!Number.isFinite(combine(X, theta, intercepts, out))) checkFinite(caller, 'X', X);
  };
  const { predict, predictOne } = predictors(caller, rows, scalar ? 0 : cols, evaluate, () => {});
  return Object.freeze({
    coefficients: scalar ? theta : { rows, cols, data: theta },
    intercept: scalar ? intercepts[0] : intercepts,
    predict,
    predictOne,
    toJSON: () => ({
      kind: caller,
      version: 1,
      coefficients: scalar ? saveNumbers(theta) : { rows, cols, data: saveNumbers(theta) },
      intercept: scalar ? saveNumber(intercepts[0]) : saveNumbers(intercepts),
      ...settings,
    }),
    ...settings,
  });
}

/** Writes Xθ + intercepts into `out`, and returns its sum. The engine compiles the loop better on its own. */
function combine({ rows, cols, data }: Matrix, theta: Float64Array, intercepts: Float64Array, out: Float64Array) {
  const targets = intercepts.length;
  let total = 0;
  for (let i = 0, at = 0; i < rows; i++) {
    for (let target = 0; target < targets; target++) {
      let sum = intercepts[target];
      for (let j = 0, from = i * cols; j < cols; j++) sum += data[from + j] * theta[j * targets + target];
      out[at++] = sum;
      total += sum;
    }
  }
  return total;
}
