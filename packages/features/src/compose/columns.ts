import {
  fail,
  isList,
  type Matrix,
  type Numbers,
  type Records,
  readMatrix,
  type Step,
  type StepOptions,
  show,
  type Table,
} from '@predictors/core';
import { checkRecord, isRecord } from '../records/values';
import type { Features } from '../transform/createTransform';
import { readInputs } from '../transform/readStep';
import { columnsTransform, pickColumns, renumber } from './columnsTransform';
import { fieldsTransform, pickFields } from './fieldsTransform';
import { checkSteps, type PartStep, readComposite, withoutIgnoredRows } from './parts';
import { passthrough } from './passthrough';
import type { AnyStep, InputOf } from './types';

/** A column's number or name, a list of them, or a test of each column. */
export type Which =
  number | string | Numbers | readonly (number | string)[] | ((name: string, index: number) => boolean);

/**
 * Keeps only some columns, and gives them to `step` if there is one. The name of an encoded category picks all its
 * levels. On records, a list of names gives `step` records of those fields, and one name gives it that field's values.
 *
 * @example
 * concat([passthrough(), columns('hour', fourier({ period: 24 }))]);
 * concat([encode({ drop: ['review'] }), columns('review', wordCounts())]);
 */
export function columns<S extends AnyStep = Step>(
  which: Which,
  step?: S,
): Matrix extends InputOf<S> ? Step<Table, Features> : Step<Records, Features<Records>>;
export function columns(which: Which, step: AnyStep = passthrough()): unknown {
  const [inner] = checkSteps('columns', [step]);
  const listed: unknown[] = typeof which === 'function' ? [] : isList(which) ? Array.from<unknown>(which) : [which];
  for (const column of listed) {
    if (typeof column !== 'string' && !(Number.isInteger(column) && (column as number) >= 0)) {
      fail('columns', `which must hold names or column numbers from 0, not ${show(column)}`, TypeError);
    }
  }
  const choose = (names: readonly string[]) => {
    const found =
      typeof which === 'function'
        ? names.flatMap((name, j) => (which(name, j) ? j : []))
        : listed.flatMap((column) => find(column as number | string, names));
    return found.length ? found : fail('columns', `which picks none of ${listNames(names)}`);
  };
  return Object.freeze({
    fit(input: unknown, target?: unknown, options?: StepOptions) {
      const { X, y, weights } = readComposite('columns', input, target, options);
      if (Array.isArray(X) && isRecord(X[weights?.findIndex(Boolean) ?? 0])) {
        return fitFields(withoutIgnoredRows(X, weights), y, weights, choose, typeof which === 'string', inner);
      }
      const table = readMatrix('columns', 'X', X);
      const inputs = readInputs('columns', options, table.cols);
      const picked = choose(inputs);
      try {
        const transform = inner.fit(pickColumns(table, picked), y, { weights, names: picked.map((j) => inputs[j]) });
        return columnsTransform({ width: table.cols, picked, transform });
      } catch (error) {
        throw renumber(error, picked);
      }
    },
  });
}

function fitFields(
  records: readonly unknown[],
  y: unknown,
  weights: Float64Array | undefined,
  choose: (names: readonly string[]) => number[],
  isOne: boolean,
  step: PartStep,
) {
  const present = new Set<string>();
  for (const [row, record] of records.entries()) {
    checkRecord('columns', record, row);
    for (const key in record) present.add(key);
  }
  const keys = [...present];
  const names = choose(keys).map((j) => keys[j]);
  const fields = isOne ? names[0] : names;
  const picked = records.map((record, row) => pickFields(record, row, fields));
  return fieldsTransform({ fields, transform: step.fit(picked, y, { weights, names }) });
}

function find(column: number | string, names: readonly string[]): number[] {
  const exact = typeof column === 'number' ? column : names.indexOf(column);
  if (exact >= 0 && exact < names.length) return [exact];
  const levels = names.flatMap((name, j) => (name.startsWith(`${column}=`) ? j : []));
  if (typeof column === 'string' && levels.length) return levels;
  fail('columns', `X has no column ${show(column)} among ${listNames(names)}`);
}

function listNames(names: readonly string[]): string {
  return `its ${names.length}: ${names.slice(0, 20).join(', ')}`;
}
