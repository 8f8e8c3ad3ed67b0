import {
  checkFinite,
  type Evaluate,
  fail,
  isList,
  type Matrix,
  missing,
  type One,
  type Records,
  readQueries,
  type Saved,
  show,
  type Table,
  type Transform,
  type ValueCheck,
} from '@predictors/core';
import { checkValues } from './checkValues';
import { expose, type Inputs } from './restore';
import { allocate, cleared } from './size';

type Cell = number | null | undefined;

/** A table in which `null` and `undefined` may mark gaps. */
export type TableWithGaps = Table | readonly Cell[] | readonly (readonly Cell[])[];

/** One row of an input that may be a table, records or either. */
export type Row<In> =
  One<In> | ([Records] extends [In] ? object : never) | ([TableWithGaps] extends [In] ? Cell | readonly Cell[] : never);

/** What this package's steps learn. */
export interface Features<In = Table> extends Transform<In> {
  /** The features of one row, written into `out` if it is given. */
  readonly transformOne: (x: Row<In>, out?: Float64Array) => Float64Array;
}

interface Saveable {
  readonly toJSON: () => Saved;
}

/** A transform of numeric tables. `evaluate` gets checked rows and an output full of zeros. */
export function tableTransform<Shown extends Inputs & Saveable>(
  caller: string,
  shown: Shown,
  names: readonly string[],
  evaluate: Evaluate,
  check: ValueCheck = checkFinite,
): Features & Shown {
  const cols = shown.inputs.length;
  // Kept between calls, because allocating it would cost more than most steps' work on a row.
  const row: Matrix = { rows: 1, cols, data: new Float64Array(cols) };
  return expose(shown, {
    names: Object.freeze(names),
    transform(input: Table, spare?: Matrix) {
      const X = readQueries(caller, input, cols);
      const Z = allocate(caller, X.rows, names.length, spare);
      checkValues(caller, X, check);
      evaluate(X, Z.data);
      return Z;
    },
    transformOne(input: unknown, given?: Float64Array) {
      const x = Object(input) === input ? input : [input];
      if (!isList(x) || x.length !== cols) {
        fail(caller, `x must be a list of ${cols}, not ${show(input)}`, isList(input) ? RangeError : TypeError);
      }
      for (let j = 0; j < cols; j++) {
        const value = x[j];
        row.data[j] = typeof value === 'number' ? value : missing(caller, 'X', value, 0, j);
      }
      check(caller, 'X', row);
      const out = cleared(caller, given, names.length);
      evaluate(row, out);
      return out;
    },
  });
}

/** A transform of a list of anything, such as records or texts. `write` fills the zeros of `out` from `at`. */
export function listTransform<Shown extends Saveable>(
  caller: string,
  shown: Shown,
  names: readonly string[],
  write: (item: unknown, row: number, out: Float64Array, at: number) => void,
  read = readList,
) {
  const cols = names.length;
  return expose(shown, {
    names: Object.freeze(names),
    transform(input: unknown, spare?: Matrix) {
      const items = read(caller, input);
      const Z = allocate(caller, items.length, cols, spare);
      for (let i = 0; i < items.length; i++) write(items[i], i, Z.data, i * cols);
      return Z;
    },
    transformOne(item: unknown, given?: Float64Array) {
      const out = cleared(caller, given, cols);
      write(item, 0, out, 0);
      return out;
    },
  });
}

export function readList(caller: string, input: unknown): ArrayLike<unknown> {
  return isList(input) ? input : fail(caller, `X must be a list, not ${show(input)}`, TypeError);
}
