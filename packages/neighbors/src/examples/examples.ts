import {
  type FitOptions,
  type Matrix,
  type Numbers,
  readTraining,
  type Table,
  type Targets,
  takeMatrixRows,
  type Versioned,
  weightedRows,
} from '@predictors/core';
import { checkSize, createSpace, largest, type Space } from './space';

/** The parameters that every model of this package has: its training rows. */
export interface ExampleParameters extends Versioned {
  readonly X: Table;
  readonly y: Numbers | Targets;
  readonly weights?: Numbers;
  /** Measure distances in each column's standard deviations. The default is false. */
  readonly standardize?: boolean;
}

export interface Weighted {
  /** Each training row's share of the prediction at `x`, which is Σ share·y. The shares add up to 1. */
  readonly weightsAt: (x: number | Numbers) => Float64Array;
}

/** A model's own copy of the training rows that count, in the order that suits it. A place is an index into them. */
export interface Examples {
  readonly X: Space;
  readonly Y: Matrix;
  /** The heaviest is 1. */
  readonly weights: Float64Array | undefined;
  /** The user's row at each place, and how many rows the user gave. */
  readonly rows: Int32Array;
  readonly count: number;
  /** The user's weights, for saving. */
  readonly given: Float64Array | undefined;
  /** 0 where y was a list. */
  readonly targets: number;
}

export const exampleRules = { X: 0, y: 0, weights: 0 } as const;

export function readExamples(
  caller: string,
  inputs: unknown,
  y: unknown,
  options: FitOptions<never> | undefined,
  standardize: boolean | undefined,
  arrange: (X: Space) => Int32Array,
): Examples {
  const { X, Y, weights, scalar } = readTraining(caller, inputs, y, options);
  checkSize(caller, 'y', Y);
  const heaviest = (weights && largest(weights)) as number;
  // The floor keeps products of weights from vanishing.
  const relative = weights?.map((weight) => Math.max(weight / heaviest, 1e-100));
  const space = createSpace(caller, X, standardize, relative);
  const order = arrange(space);
  const given = weights && new Float64Array(options?.weights as Numbers).map((weight) => weight + 0);
  const kept = given && weightedRows(given);
  return {
    X: { ...space, ...takeMatrixRows(X, order) },
    Y: takeMatrixRows(Y, order),
    weights: relative?.map((_, place) => relative[order[place]]),
    rows: kept ? order.map((row) => kept[row]) : order,
    count: (given ?? order).length,
    given,
    targets: scalar ? 0 : Y.cols,
  };
}

/** The rows as `fit` would take them. */
export function saveExamples(examples: Examples) {
  const { X, Y, given, targets } = examples;
  const y = toUserRows(examples, Y);
  return { X: toUserRows(examples, X), y: targets ? y : y.flat(), ...(given && { weights: [...given] }) };
}

/** Rows of weight 0 come back as zeros, so that the others keep their numbers. JSON has no −0, which adding 0 removes. */
export function toUserRows({ rows, count }: Examples, { cols, data }: Matrix): number[][] {
  const table = Array.from({ length: count }, () => Array(cols).fill(0));
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0; j < cols; j++) table[rows[i]][j] += data[i * cols + j];
  }
  return table;
}
