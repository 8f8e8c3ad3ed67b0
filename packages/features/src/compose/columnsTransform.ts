import {
  checkParameters,
  checkValue,
  listOf,
  type Matrix,
  missing,
  type Numbers,
  readQueries,
  type Table,
  type Transform,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { type Features, readRow } from '../transform/createTransform';
import { checkParts, transformRow } from './parts';

interface ColumnsParameters extends Versioned {
  /** The number of columns to pick from. */
  readonly width: number;
  readonly picked: Numbers;
  readonly transform: Transform<never>;
}

export function columnsTransform(parameters: ColumnsParameters): Features {
  const kind = 'columnsTransform';
  const { width, ...given } = checkParameters(kind, 1, parameters, { width: 0, picked: 0, transform: 0 });
  checkValue(kind, 'width', width, wholeNumber(1));
  checkValue(kind, 'picked', given.picked, listOf(wholeNumber(0, width - 1)));
  const picked = Array.from(given.picked);
  const [part] = checkParts(kind, [given.transform]);
  const row = new Float64Array(picked.length);
  return Object.freeze({
    names: part.names,
    transform(input: Table) {
      const X = pickColumns(readQueries('columns', input, width), picked);
      try {
        return part.transform(X);
      } catch (error) {
        throw renumber(error, picked);
      }
    },
    transformOne(input: unknown, out?: Float64Array) {
      const x = readRow('columns', input, width);
      for (let k = 0; k < picked.length; k++) {
        const value = x[picked[k]];
        row[k] = typeof value === 'number' ? value : missing('columns', 'X', value, 0, picked[k]);
      }
      try {
        return transformRow(part, row, out);
      } catch (error) {
        throw renumber(error, picked);
      }
    },
    toJSON: () => ({ kind, version: 1, width, picked: [...picked], transform: part.toJSON() }),
  });
}

export function pickColumns({ rows, cols, data }: Matrix, picked: readonly number[]): Matrix {
  const taken = new Float64Array(rows * picked.length);
  for (let i = 0, at = 0; i < rows; i++)
    for (let k = 0; k < picked.length; k++) taken[at++] = data[i * cols + picked[k]];
  return { rows, cols: picked.length, data: taken };
}

/** Makes an inner step's error count columns as the whole table does. */
export function renumber(error: unknown, picked: readonly number[]): unknown {
  if (error instanceof Error) {
    error.message = error.message.replace(/(: X row \d+, column )(\d+)(?= is )/, (_, start, k) => start + picked[k]);
  }
  return error;
}
