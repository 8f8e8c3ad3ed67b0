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
  text,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { vector } from '../squares/vectors';

/** g(x, θ). x is a number where X has one column, and otherwise a row. Neither list is the function's to keep or change. */
export type Curve<X = number> = (x: X, theta: readonly number[]) => number;

export interface CurveModel extends Model {
  readonly theta: Float64Array;
  /** The length of θ, which information criteria need. */
  readonly parameters: number;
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
  const theta = readTheta(kind, 'theta', given.theta);
  const evaluate = (X: Matrix, out: Float64Array) => {
    runCurve(curve, X, theta, out);
    checkCurve(kind, out, 'it must give a finite number');
  };
  return Object.freeze({
    theta: Float64Array.from(theta),
    parameters: theta.length,
    converged,
    ...predictors(kind, inputs, 0, evaluate),
    toJSON: () => ({ kind, version: 1, curve: saveFunction(name), name, theta: saveNumbers(theta), inputs, converged }),
  });
}

/** A curve runs twice as fast when every θ that it sees has the same layout. */
export function readTheta(caller: string, name: string, given: unknown): number[] {
  const values = restoreNumbers(caller, name, given);
  return vector(values.length, (j) => values[j]);
}

/** Fills `out` with the curve's values at the rows from `first` on. */
export function runCurve<X>(
  curve: Curve<X>,
  { cols, data }: Matrix,
  theta: number[],
  out: Float64Array,
  first = 0,
): void {
  if (cols === 1) for (let i = 0; i < out.length; i++) out[i] = curve(data[first + i] as X, theta);
  else {
    const row: number[] = [];
    for (let i = 0; i < out.length; i++) {
      for (let j = 0; j < cols; j++) row[j] = data[(first + i) * cols + j];
      out[i] = curve(row as X, theta);
    }
  }
}

export function checkCurve(caller: string, values: Float64Array, fix: string): void {
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) fail(caller, `curve gives ${values[i]} at X row ${i}; ${fix}`);
  }
}
