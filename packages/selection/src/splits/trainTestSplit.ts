import {
  checkOptions,
  flag,
  integer,
  isList,
  type Matrix,
  type Numbers,
  type Rule,
  type Target,
  type Targets,
  takeRows,
} from '@predictors/core';
import { readDataset, takePart } from '../fitting/dataset';
import { ceilCount, holdOut, randomHoldOut, requireCount } from './splitter';

export interface TrainTestSplitOptions {
  /** A share of the rows, rounded up, or from 1 their number. The default is 0.2. */
  readonly testSize?: number;
  /** The default is true. Without it the last rows are the test rows. */
  readonly shuffle?: boolean;
  readonly seed?: number;
  readonly weights?: Numbers;
}

export interface Sample<In, Y> {
  readonly X: In;
  readonly y: Y extends string ? Float64Array : Y;
  readonly weights: Float64Array | undefined;
  /** Where each row stood in the input, in ascending order. */
  readonly rows: Int32Array;
}

const shareOrCount: Rule = {
  type: 'number',
  expected: 'a share between 0 and 1, or a whole number of rows',
  test: (x: number) => x > 0 && (x < 1 || Number.isSafeInteger(x)),
};

/**
 * Sets some rows aside for testing. X and y keep their form; a named target is taken out of the records.
 *
 * @example
 * const { train, test } = trainTestSplit(X, y);
 * rmse(test.y, ridge().fit(train.X, train.y).predict(test.X));
 */
export function trainTestSplit<In extends Matrix | ArrayLike<unknown>, Y extends Target<In> | Targets>(
  X: In,
  y: Y,
  options?: TrainTestSplitOptions,
): { train: Sample<In, Y>; test: Sample<In, Y> } {
  const {
    testSize = 0.2,
    shuffle: shuffled = true,
    seed,
    weights,
  } = checkOptions('trainTestSplit', options, {
    testSize: shareOrCount,
    shuffle: flag,
    seed: integer,
    weights: 0,
  });
  const data = readDataset('trainTestSplit', X, y, weights);
  const { used } = data;
  const size = testSize < 1 ? ceilCount(testSize * used.length) : testSize;
  requireCount('trainTestSplit', `to test on ${size}`, size + 1, used.length);
  const { train, test } = shuffled ? randomHoldOut(used, size, seed) : holdOut(used, used.slice(-size));
  const sample = (rows: Int32Array) =>
    ({ ...takePart(data, rows), ...(isList(y) && { y: takeRows(y, rows) }) }) as Sample<In, Y>;
  return { train: sample(train), test: sample(test) };
}
