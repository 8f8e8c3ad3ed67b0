import {
  checkParameters,
  checkValue,
  fail,
  isList,
  listOf,
  type Numbers,
  type Rule,
  restoreNumbers,
  type Saved,
  saveFunction,
  saveNumber,
  text,
  type Versioned,
  wholeNumber,
} from '@predictors/core';

/** Checks and copies one parameter. `cols` is the length of `inputs`, where that came before. */
type Reader<T> = (kind: string, name: string, value: unknown, cols: number) => T;

/** The parameters of a transform of numeric tables. */
export interface Inputs extends Versioned {
  /** The names of the columns that it reads. */
  readonly inputs: readonly string[];
}

type Restored<Parameters, Readers> = {
  readonly [Name in keyof Readers]: Readers[Name] extends Reader<infer T> ? T : Parameters[Name & keyof Parameters];
} & { readonly toJSON: () => Saved };

/** The checked parameters of a `…Model` or `…Transform` export, with the `toJSON` that saves them. */
export function restore<
  Parameters extends Versioned,
  Readers extends Record<Exclude<keyof Parameters, keyof Versioned>, Rule | Reader<unknown>>,
>(kind: string, parameters: Parameters, readers: Readers): Restored<Parameters, Readers> {
  const values: Record<string, unknown> = {};
  for (const name in readers) values[name] = 0;
  const given = checkParameters(kind, 1, parameters, values as never) as Record<string, unknown>;
  for (const name in readers) {
    const reader: Rule | Reader<unknown> = readers[name];
    values[name] = read(reader, kind, name, given[name], (values.inputs as string[])?.length);
  }
  const save = (value: unknown): unknown => {
    if (typeof value === 'number') return saveNumber(value);
    if (typeof value === 'function') {
      return values.name ? saveFunction(values.name as string) : fail(kind, 'a part of it has no toJSON', TypeError);
    }
    if (Object(value) !== value) return value;
    if (isList(value)) return Array.from(value, save);
    const entries = Object.entries(value as object).filter(([, item]) => item !== undefined);
    return (value as Restored<0, 0>).toJSON?.() ?? Object.fromEntries(entries.map(([key, item]) => [key, save(item)]));
  };
  return { ...values, toJSON: () => save({ kind, version: 1, ...values }) } as Restored<Parameters, Readers>;
}

function read(reader: Rule | Reader<unknown>, kind: string, name: string, value: unknown, cols: number): unknown {
  if (typeof reader === 'function') return reader(kind, name, value, cols);
  checkValue(kind, name, value, reader);
  return value;
}

/** A read-only model or transform that shows its parameters. Typed arrays cannot be frozen, so it shows copies. */
export function expose<Shown extends object, Members extends object>(shown: Shown, members: Members): Shown & Members {
  const copy = { ...shown };
  for (const name in copy) if (ArrayBuffer.isView(copy[name])) copy[name] = (copy[name] as Numbers).slice() as never;
  return Object.freeze(Object.assign(copy, members));
}

export function optional<T>(reader: Reader<T>): Reader<T | undefined>;
export function optional(reader: Rule): Rule;
export function optional(reader: Rule | Reader<unknown>): Rule | Reader<unknown> {
  return (kind, name, value, cols) => (value === undefined ? value : read(reader, kind, name, value, cols));
}

export function strings(kind: string, name: string, list: unknown): readonly string[] {
  checkValue(kind, name, list, listOf(text));
  return Object.freeze([...(list as string[])]);
}

/** Finite numbers, one for each input if there are `inputs`. */
export function numbers(kind: string, name: string, list: unknown, cols: number): Float64Array {
  const isLearned = list instanceof Float64Array && list.length === cols && list.every(Number.isFinite);
  return isLearned ? list.slice() : restoreNumbers(kind, name, list, cols);
}

/** Column numbers among the inputs. */
export function places(kind: string, name: string, list: unknown, cols: number): Int32Array {
  checkValue(kind, name, list, listOf(wholeNumber(0, cols - 1)));
  return Int32Array.from(list as Numbers);
}
