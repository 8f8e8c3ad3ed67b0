import {
  callback,
  checkParameters,
  checkValue,
  fail,
  flag,
  type Matrix,
  type Model,
  type Numbers,
  predictors,
  restoreNumbers,
  saveFunction,
  saveNumbers,
  show,
  text,
  type Versioned,
  wholeNumber,
} from '@predictors/core';

/** g(x, θ). x is a number where X has one column, and otherwise a row. Neither list is the function's to keep or change. */
export type Curve<X = number> = (x: X, theta: readonly number[]) => number;

export interface CurveModel extends Model {
  readonly theta: Float64Array;
  /** False if the fit ran out of steps, or stalled where θ is not at a minimum or has a part with no effect. */
  readonly converged: boolean;
}

interface CurveParameters<X> extends Versioned {
  readonly curve: Curve<X>;
  /** What `curve` is saved as. */
  readonly name: string;
  readonly theta: Numbers;
  /** The number of columns of X. */
  readonly inputs: number;
  readonly converged?: boolean;
}

/**
 * The predictor g(x, θ) for a function of your own, which `load` must find under `name`.
 *
 * @example
 * curveModel({ curve: (x, [a, k]) => a * Math.exp(-k * x), name: 'decay', theta: [5, 0.1], inputs: 1 });
 */
export function curveModel<X = number>(parameters: CurveParameters<X>): CurveModel {
  const kind = 'curveModel';
  const rules = { curve: 0, name: 0, theta: 0, inputs: 0, converged: flag } as const;
  const { curve, name, inputs, converged = true, ...given } = checkParameters(kind, 1, parameters, rules);
  checkValue(kind, 'curve', curve, callback);
  checkValue(kind, 'name', name, text);
  checkValue(kind, 'inputs', inputs, wholeNumber(0));
  const theta = [...restoreNumbers(kind, 'theta', given.theta)];
  const evaluate = (X: Matrix, out: Float64Array) => {
    const row: number[] = [];
    for (let i = 0; i < X.rows; i++) out[i] = checkCurve(kind, curve(inputAt(X, i, row) as X, theta), i);
  };
  return Object.freeze({
    theta: Float64Array.from(theta),
    converged,
    ...predictors(kind, inputs, 0, evaluate),
    toJSON: () => ({ kind, version: 1, curve: saveFunction(name), name, theta: saveNumbers(theta), inputs, converged }),
  });
}

/** Row i as a curve takes it. */
export function inputAt({ cols, data }: Matrix, i: number, row: number[]): number | number[] {
  if (cols === 1) return data[i];
  for (let j = 0; j < cols; j++) row[j] = data[i * cols + j];
  return row;
}

export function checkCurve(caller: string, value: number, row: number, fix = 'it must be finite'): number {
  return Number.isFinite(value) ? value : fail(caller, `curve gives ${show(value)} at X row ${row}; ${fix}`);
}
