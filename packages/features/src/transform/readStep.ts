import {
  checkFinite,
  checkOptions,
  countRows,
  defaultNames,
  fail,
  listOf,
  type Matrix,
  readMatrix,
  readWeights,
  type Step,
  type StepOptions,
  type Table,
  takeMatrixRows,
  text,
  type ValueCheck,
  weightedRows,
} from '@predictors/core';
import { checkValues } from './checkValues';

/** Checked training rows, none of weight 0. The arrays may be the user's. */
export interface StepTraining {
  readonly X: Matrix;
  readonly weights: Float64Array | undefined;
  readonly inputs: readonly string[];
}

/** A step that learns from a numeric table. `reads` tells `columns` to encode records for it. */
export function tableStep<T>(
  caller: string,
  learn: (training: StepTraining) => T,
  check: ValueCheck = checkFinite,
): Step<Table, T> {
  return Object.freeze({
    reads: 'table',
    fit(input: Table, _y?: unknown, options?: StepOptions) {
      const X = readMatrix(caller, 'X', input);
      const weights = readStepWeights(caller, X, options);
      const inputs = readInputs(caller, options, X.cols);
      checkValues(caller, X, check, weights);
      if (!weights?.includes(0)) return learn({ X, weights, inputs });
      return learn({ X: takeMatrixRows(X, weightedRows(weights)), weights: weights.filter(Boolean), inputs });
    },
  });
}

/** The checks that start every step's `fit`, whatever it reads. */
export function readStepWeights(caller: string, X: unknown, options?: StepOptions): Float64Array | undefined {
  const { weights } = checkOptions(caller, options, { weights: 0, names: listOf(text) });
  const rows = countRows(caller, 'X', X);
  if (!rows) fail(caller, 'X has no rows');
  return readWeights(caller, weights, rows);
}

/** The names of X's columns. */
function readInputs(caller: string, options: StepOptions | undefined, cols: number): readonly string[] {
  const names = options?.names ?? defaultNames(cols);
  if (names.length !== cols) fail(caller, `names has ${names.length} entries, but X has ${cols} columns`);
  return names;
}
