import { checkFinite, type ValueCheck } from './checkFinite';
import type { FitOptions, Matrix } from './contract';
import { fail, isList, show } from './errors';
import { callback, checkOptions } from './options';
import { readMatrix, readNumbers } from './readMatrix';
import { takeMatrixRows } from './takeRows';

/** Checked training rows, none of weight 0. The arrays may be the user's: never write to them or keep them. */
export interface Training {
  readonly X: Matrix;
  readonly Y: Matrix;
  readonly weights: Float64Array | undefined;
  /** y was a list, so predictions are a list too. */
  readonly scalar: boolean;
}

/** The checks at the start of every numeric `fit`. */
export function readTraining(
  caller: string,
  inputs: unknown,
  y: unknown,
  options: FitOptions<never> | undefined,
  checkX: ValueCheck = checkFinite,
): Training {
  const given = options === undefined ? undefined : checkFitOptions(caller, options).weights;
  const X = readMatrix(caller, 'X', inputs);
  const Y = readMatrix(caller, 'y', y);
  if (!X.rows || !Y.cols) fail(caller, X.rows ? 'y has no columns' : 'X has no rows');
  if (X.rows !== Y.rows) fail(caller, `X has ${X.rows} rows but y has ${Y.rows}`);
  const weights = readWeights(caller, given, X.rows);
  checkX(caller, 'X', X, weights);
  checkFinite(caller, 'y', Y, weights);
  const scalar = isList(y) && !isList(y[0]);
  if (!weights?.includes(0)) return { X, Y, weights, scalar };
  const kept = weightedRows(weights);
  return { X: takeMatrixRows(X, kept), Y: takeMatrixRows(Y, kept), weights: weights.filter(Boolean), scalar };
}

export function checkFitOptions<M>(caller: string, options: FitOptions<M> | undefined): FitOptions<M> {
  return checkOptions(caller, options, { weights: 0, onProgress: callback });
}

export function readWeights(caller: string, given: unknown, rows: number): Float64Array | undefined {
  if (given === undefined) return undefined;
  if (!isList(given) || given.length !== rows) {
    fail(caller, `weights must be a list of ${rows}, not ${show(given)}`, isList(given) ? RangeError : TypeError);
  }
  const weights = readNumbers(caller, 'weights', given);
  let total = 0;
  for (let i = 0; i < rows; i++) {
    total += weights[i];
    if (!(weights[i] >= 0 && total < Infinity)) {
      fail(caller, `weights row ${i} is ${weights[i]}; each must be 0 or more, and their sum finite`);
    }
  }
  if (!total) fail(caller, 'weights are all 0');
  return weights;
}

/** The rows whose weight is not 0. */
export function weightedRows(weights: Float64Array): number[] {
  const rows: number[] = [];
  for (let i = 0; i < weights.length; i++) if (weights[i]) rows.push(i);
  return rows;
}

/** For learners that cannot take several targets. */
export function requireOneTarget(caller: string, { scalar }: Training): void {
  if (!scalar) fail(caller, 'y must be a list of numbers, as it fits one target; fit each target apart', TypeError);
}
