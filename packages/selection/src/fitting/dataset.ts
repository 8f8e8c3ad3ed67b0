import {
  checkFinite,
  countRows,
  fail,
  indices,
  isList,
  type Matrix,
  readMatrix,
  readWeights,
  splitTarget,
  takeRows,
} from '@predictors/core';

/** Rows to fit or to score. X keeps the user's form, as only the learner knows how to read it. */
export interface Part {
  readonly X: unknown;
  readonly y: Float64Array | Matrix;
  readonly weights: Float64Array | undefined;
  /** Where each row stands in the user's input, unless this is all of it. */
  readonly rows?: ArrayLike<number>;
}

export interface Dataset extends Part {
  readonly count: number;
  /** The rows whose weight is not 0. */
  readonly used: Int32Array;
}

/** Checks y and the weights, and takes a named target out of the records. */
export function readDataset(caller: string, inputs: unknown, target: unknown, givenWeights: unknown): Dataset {
  const { X, y } = splitTarget(caller, inputs, target);
  const count = countRows(caller, 'X', X);
  const Y = readMatrix(caller, 'y', y);
  if (!count || !Y.cols) fail(caller, count ? 'y has no columns' : 'X has no rows');
  if (count !== Y.rows) fail(caller, `X has ${count} rows but y has ${Y.rows}`);
  const weights = readWeights(caller, givenWeights, count);
  checkFinite(caller, 'y', Y, weights);
  return {
    // A pipeline's matrix also carries its columns' names.
    X: isList(X) ? X : { ...(X as Matrix), ...readMatrix(caller, 'X', X) },
    y: isList(y) && !isList(y[0]) ? Y.data : Y,
    weights,
    count,
    used: weights ? indices(count).filter((i) => weights[i]) : indices(count),
  };
}

export function takePart({ X, y, weights }: Part, rows: ArrayLike<number>): Required<Part> {
  return { X: takeRows(X, rows), y: takeRows(y, rows), weights: weights && takeRows(weights, rows), rows };
}

/** The rows whose weight is not 0, copied only if there are others. */
export function usedPart(data: Dataset): Part {
  return data.used.length < data.count ? takePart(data, data.used) : data;
}
