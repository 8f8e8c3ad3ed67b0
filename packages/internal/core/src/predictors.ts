import { checkFinite, type ValueCheck } from './checkFinite';
import type { Matrix, Model, VectorModel } from './contract';
import { fail, isList, show } from './errors';
import { missing, readMatrix } from './readMatrix';

/** Writes every prediction for `X` into `out`, row after row. `out` may hold an earlier answer. */
export type Evaluate = (X: Matrix, out: Float64Array) => void;

/** Typed for one target and several at once; a model's own type says which it has. */
export type Predictors = Omit<Model, 'toJSON'> & Omit<VectorModel, 'toJSON'>;

/** A model's `predict` and `predictOne`, with their checks. `targets` is 0 for a model fitted to a list. */
export function predictors(
  caller: string,
  inputs: number,
  targets: number,
  evaluate: Evaluate,
  check: ValueCheck = checkFinite,
): Predictors {
  // Kept between calls, because allocating them would cost more than a small model's prediction.
  let row: Matrix | undefined;
  let answer: Float64Array | undefined;
  return {
    predict(input: unknown) {
      const X = readQueries(caller, input, inputs);
      check(caller, 'X', X);
      const data = new Float64Array(X.rows * (targets || 1));
      if (X.rows) evaluate(X, data);
      return targets ? { rows: X.rows, cols: targets, data } : data;
    },
    predictOne(input: unknown) {
      const x = typeof input === 'number' ? [input] : input;
      if (!isList(x) || x.length !== inputs) {
        fail(caller, `x must be a list of ${inputs}, not ${show(input)}`, isList(x) ? RangeError : TypeError);
      }
      row ??= { rows: 1, cols: inputs, data: new Float64Array(inputs) };
      answer ??= new Float64Array(targets || 1);
      for (let j = 0; j < inputs; j++) {
        const value = x[j];
        row.data[j] = typeof value === 'number' ? value : missing(caller, 'X', value, 0, j);
      }
      check(caller, 'X', row);
      evaluate(row, answer);
      return targets ? answer.slice() : answer[0];
    },
  } as Predictors;
}

/** New rows for a fitted model or transform, which must have its number of columns. */
export function readQueries(caller: string, input: unknown, cols: number): Matrix {
  const X = readMatrix(caller, 'X', input);
  if (X.rows && X.cols !== cols) fail(caller, `X has ${X.cols} columns, but each row must have ${cols}`);
  return X.rows ? X : { ...X, cols };
}
