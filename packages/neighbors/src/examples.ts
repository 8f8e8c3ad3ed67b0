import type { Matrix, Numbers, Table, Targets, Training, Versioned } from '@predictors/core';

/** The parameters that every model of this package has: its training rows. */
export interface ExampleParameters extends Versioned {
  readonly X: Table;
  readonly y: Numbers | Targets;
  readonly weights?: Numbers;
  /** Measure distances in each column's standard deviations. The default is false. */
  readonly standardize?: boolean;
}

/** A copy for a model to keep. Adding 0 turns −0, which JSON cannot hold, into 0. */
export function copyExamples({ X, Y, weights, scalar }: Training): Training {
  const copy = (matrix: Matrix) => {
    const data = matrix.data.slice();
    for (let at = 0; at < data.length; at++) data[at] += 0;
    return { ...matrix, data };
  };
  return { X: copy(X), Y: copy(Y), weights: weights?.slice(), scalar };
}

/** The rows as `fit` would take them. */
export function saveExamples({ X, Y, weights, scalar }: Training) {
  return { X: saveRows(X), y: scalar ? [...Y.data] : saveRows(Y), ...(weights && { weights: [...weights] }) };
}

export function saveRows({ rows, cols, data }: Matrix): number[][] {
  return Array.from({ length: rows }, (_, i) => [...data.subarray(i * cols, (i + 1) * cols)]);
}
