import {
  checkOptions,
  createRandom,
  defaultNames,
  fail,
  indices,
  integer,
  isList,
  listOf,
  type Matrix,
  type Numbers,
  shuffle,
  type Target,
  type Targets,
  takeRows,
  text,
  wholeNumber,
} from '@predictors/core';
import { checkModel } from '../fitting/checkMembers';
import { readDataset, usedPart } from '../fitting/dataset';
import { predictPart } from '../fitting/fitPart';
import type { PredictionsOf } from '../fitting/learnerTypes';
import { mean, spread } from '../metrics/averages';
import { lossSign, type Metric, metricRule } from '../metrics/metric';
import { rmse } from '../metrics/rmse';
import { scorePart } from './plan';

export interface PermutationImportanceOptions<Values = Float64Array> {
  /** The default is `rmse`. */
  readonly metric?: Metric<Values>;
  /** Shuffles of each column. The default is 5. */
  readonly repeats?: number;
  /** The names of X's columns. Records have their own; otherwise the default is x0, x1, ... */
  readonly names?: readonly string[];
  readonly weights?: Numbers;
  readonly seed?: number;
}

export interface ColumnImportance {
  readonly name: string;
  /** How much worse the score is with this column shuffled, on average. */
  readonly importance: number;
  /** The sample standard deviation over the repeats. */
  readonly spread: number;
}

/** An input's columns, and the input with one of them in another order. */
interface Columns {
  readonly names: readonly string[];
  readonly reorder: (column: number, order: Int32Array) => unknown;
}

/**
 * How much a fitted model relies on each column of X, in X's order. Columns are shuffled before any steps, so a
 * category counts once however it is encoded. Give it rows that the model has not seen. It predicts X once for each
 * column and repeat.
 *
 * @example
 * permutationImportance(model, testHouses, 'price'); // [{ name: 'area', importance, spread }, ...]
 */
export function permutationImportance<In, Y extends Target<In> | Targets>(
  model: { readonly predict: (X: In) => Float64Array | Matrix },
  X: NoInfer<In>,
  y: Y,
  options?: PermutationImportanceOptions<PredictionsOf<Y>>,
): ColumnImportance[] {
  const caller = 'permutationImportance';
  const inner = checkModel(caller, 'model', model);
  const {
    metric = rmse,
    repeats = 5,
    names,
    weights,
    seed,
  } = checkOptions(caller, options, {
    metric: metricRule,
    repeats: wholeNumber(1, 10_000),
    names: listOf(text),
    weights: 0,
    seed: integer,
  });
  const data = readDataset(caller, X, y, weights);
  const part = usedPart(data);
  const loss = (inputs: unknown) =>
    lossSign(metric) * scorePart(caller, metric, part, predictPart(caller, inner, { ...part, X: inputs }));
  const baseline = loss(part.X);
  const columns = readColumns(part.X);
  if (names && names.length !== columns.names.length) {
    fail(caller, `names has ${names.length} entries but X has ${columns.names.length} columns`);
  }

  // Every column gets the same shuffles, so that chance does not reorder two of like importance.
  const random = createRandom(seed);
  const order = indices(data.used.length);
  const rises = columns.names.map((): number[] => []);
  for (let repeat = 0; repeat < repeats; repeat++) {
    shuffle(order, random);
    for (const [column, list] of rises.entries()) list.push(loss(columns.reorder(column, order)) - baseline);
  }
  return Array.from(names ?? columns.names, (name, j) => ({
    name,
    importance: mean(rises[j]),
    spread: spread(rises[j]),
  }));
}

function readColumns(X: unknown): Columns {
  if (!isList(X)) return matrixColumns(X as Matrix);
  if (typeof X[0] !== 'object' || !X[0]) return { names: defaultNames(1), reorder: (_, order) => takeRows(X, order) };
  return isList(X[0]) ? rowColumns(X as number[][]) : recordColumns(X as Record<string, unknown>[]);
}

function matrixColumns({ rows, cols, data }: Matrix): Columns {
  const copy = data.slice();
  let previous = 0;
  return {
    names: defaultNames(cols),
    reorder(j, order) {
      for (let i = 0; i < rows; i++) {
        copy[i * cols + previous] = data[i * cols + previous];
        copy[i * cols + j] = data[order[i] * cols + j];
      }
      previous = j;
      return { rows, cols, data: copy };
    },
  };
}

function rowColumns(rows: number[][]): Columns {
  return {
    names: defaultNames(rows[0].length),
    reorder: (j, order) =>
      rows.map((row, i) => {
        const copy = row.slice();
        copy[j] = rows[order[i]][j];
        return copy;
      }),
  };
}

function recordColumns(records: Record<string, unknown>[]): Columns {
  const found = new Set<string>();
  for (const record of records) for (const name of Object.keys(record)) found.add(name);
  const names = [...found];
  const read = (record: Record<string, unknown>, name: string) =>
    Object.hasOwn(record, name) ? record[name] : undefined;
  return {
    names,
    reorder: (j, order) => records.map((record, i) => ({ ...record, [names[j]]: read(records[order[i]], names[j]) })),
  };
}
