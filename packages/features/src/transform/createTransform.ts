import {
  checkFinite,
  type Evaluate,
  fail,
  isList,
  type Matrix,
  missing,
  type One,
  readQueries,
  type Saved,
  show,
  type Table,
  type Transform,
  type ValueCheck,
} from '@predictors/core';
import { allocate } from './size';

/** What this package's steps learn. */
export interface Features<In = Table> extends Transform<In> {
  /** The features of one row, written into `out` if it is given. */
  readonly transformOne: (x: One<In>, out?: Float64Array) => Float64Array;
}

/** A transform of numeric tables. `evaluate` gets checked rows and an output full of zeros. */
export function tableTransform<Shown extends object>(
  caller: string,
  inputs: number,
  names: readonly string[],
  shown: Shown & { toJSON: () => Saved },
  evaluate: Evaluate,
  check: ValueCheck = checkFinite,
): Features & Readonly<Shown> {
  // Kept between calls, because allocating it would cost more than most steps' work on a row.
  const row: Matrix = { rows: 1, cols: inputs, data: new Float64Array(inputs) };
  return Object.freeze({
    ...shown,
    names: Object.freeze(names),
    transform(input: Table) {
      const X = readQueries(caller, input, inputs);
      const Z = allocate(caller, X.rows, names.length);
      check(caller, 'X', X);
      evaluate(X, Z.data);
      return Z;
    },
    transformOne(input: unknown, given?: Float64Array) {
      const x = readRow(caller, input, inputs);
      for (let j = 0; j < inputs; j++) {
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
export function listTransform<In, Shown extends object>(
  caller: string,
  names: readonly string[],
  shown: Shown & { toJSON: () => Saved },
  read: (caller: string, input: unknown) => ArrayLike<unknown>,
  write: (item: unknown, row: number, out: Float64Array, at: number) => void,
): Features<In> & Readonly<Shown> {
  const cols = names.length;
  return Object.freeze({
    ...shown,
    names: Object.freeze(names),
    transform(input: In) {
      const items = read(caller, input);
      const Z = allocate(caller, items.length, cols);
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

/** The output of `transformOne`, full of zeros. */
export function cleared(caller: string, out: Float64Array | undefined, length: number): Float64Array {
  if (out === undefined) return new Float64Array(length);
  if (out?.length !== length) fail(caller, `out must be a Float64Array of ${length}, not ${show(out)}`, TypeError);
  for (let j = 0; j < length; j++) out[j] = 0;
  return out;
}

/** The input of `transformOne`. Its entries are not checked yet. */
export function readRow(caller: string, input: unknown, length: number): ArrayLike<unknown> {
  const x = isList(input) ? input : [input];
  if (x.length === length && (x === input || Object(input) !== input)) return x;
  fail(caller, `x must be a list of ${length}, not ${show(input)}`, x === input ? RangeError : TypeError);
}
