import {
  checkFiniteOrMissing,
  fail,
  isList,
  type Matrix,
  type Numbers,
  type Records,
  type Step,
  type StepOptions,
  show,
  type Table,
} from '@predictors/core';
import { encode } from '../records/encode';
import { fieldNames, isRecord } from '../records/values';
import type { Features } from '../transform/createTransform';
import { tableStep } from '../transform/readStep';
import { columnsTransform } from './columnsTransform';
import { fieldsTransform, pickFields } from './fieldsTransform';
import { checkSteps, readComposite, withoutIgnoredRows } from './parts';
import { pipeline } from './pipeline';
import type { AnyStep, InputOf } from './types';

/** A column's number or name, a list of them, or a test of each column. */
export type Which =
  number | string | Numbers | readonly (number | string)[] | ((name: string, index: number) => boolean);

/**
 * Keeps only some columns, and gives them to `step` if there is one. The name of an encoded category picks all its
 * levels. On records, a numeric step gets the fields encoded, and `wordCounts` or `embed` gets one name's values or a
 * list of names' records.
 *
 * @example
 * concat([passthrough(), columns('hour', fourier({ period: 24 }))]);
 * concat([encode({ drop: ['review'] }), columns('review', wordCounts())]);
 */
export function columns<S extends AnyStep = Step>(
  which: Which,
  step?: S,
): Matrix extends InputOf<S> ? Step<Table | Records, Features<Table | Records>> : Step<Records, Features<Records>>;
export function columns(which: Which, step?: AnyStep): unknown {
  const inner = checkSteps('columns', step === undefined ? [] : [step]);
  const reads = step ? inner[0].reads : 'table';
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
  const before = (first: AnyStep) => (step ? pipeline([first, step as Step]) : first) as Step<unknown>;
  const pick = tableStep(
    'columns',
    ({ inputs }) => columnsTransform({ inputs, picked: choose(inputs) }),
    checkFiniteOrMissing,
  );
  return Object.freeze({
    fit(input: unknown, target?: unknown, options?: StepOptions) {
      const { X, y, weights } = readComposite('columns', input, target, options);
      if (!Array.isArray(X) || !isRecord(X[weights?.findIndex(Boolean) ?? 0])) {
        return before(pick).fit(X, y as Numbers, options);
      }
      const records = withoutIgnoredRows(X, weights);
      const keys = fieldNames(records);
      const names = choose(keys).map((j) => keys[j]);
      const fields = typeof which === 'string' && !reads ? names[0] : names;
      const picked = records.map((record, row) => pickFields(record, row, fields));
      // An encoding reads only its own fields, so new records need no picking.
      if (reads === 'table') return before(encode()).fit(picked, y as Numbers, { weights });
      return fieldsTransform({ fields, transforms: [inner[0].fit(picked, y, { weights, names })] });
    },
  });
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
