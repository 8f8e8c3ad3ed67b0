import { checkValue, fail, listOf, text, wholeNumber } from '@predictors/core';
import { createBoostingModel, INVERSE_LINKS, type Link } from '../boosting/boostingModel';
import type { Ensemble } from '../model/ensemble';
import { MAX_COLUMNS } from '../model/readNested';

/** A parsed file. Nothing is assumed of it: each value is checked where it is used. */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type Parsed = any;

export function parseJson(caller: string, saved: unknown, expected: string): Parsed {
  if (ArrayBuffer.isView(saved) || saved instanceof ArrayBuffer) {
    fail(caller, `saved is bytes; read the file as text, which must be ${expected}`, TypeError);
  }
  if (typeof saved !== 'string') return saved;
  try {
    // XGBoost writes these two, which JSON lacks.
    return JSON.parse(
      saved.replace(/([[,]\s*-?)(NaN|Infinity)(?=\s*[\],])/g, (_, before, x) => before + (x === 'NaN' ? 0 : '1e999')),
    );
  } catch {
    fail(caller, `saved must be ${expected}`, TypeError);
  }
}

/** A number, or the text of one; anything else is NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'string') return value ? Number(value.replace('inf', 'Infinity')) : NaN;
  return typeof value === 'number' ? value : NaN;
}

export function readCount(caller: string, name: string, value: unknown, least: number, most = MAX_COLUMNS): number {
  checkValue(caller, name, toNumber(value), wholeNumber(least, most));
  return toNumber(value);
}

export function refuse(caller: string, what: string): never {
  fail(caller, `${what} is not supported; it reads regression models made of trees with constant leaves`);
}

/** The next double up (Rump, Zimmermann, Boldo and Melquiond, 2009). */
export const above = (x: number): number => x + (Math.abs(x) * 1.1102230246251568e-16 + 5e-324);

/** The ranges that hold some categories, where category c covers [start(c), start(c + 1)). */
export function categoryRanges(caller: string, categories: unknown[], start: (category: number) => number): number[] {
  const sorted = Float64Array.from(new Set(categories), (c) => readCount(caller, 'a category', c, 0, 2 ** 31)).sort();
  return [...sorted].flatMap((c, i) => [
    ...(sorted[i - 1] === c - 1 ? [] : [start(c)]),
    ...(sorted[i + 1] === c + 1 ? [] : [start(c + 1)]),
  ]);
}

export function importedModel<M>(caller: string, ensemble: Ensemble, base: number[], link: Link, names: unknown): M {
  const named = Array.isArray(names) && names.length === ensemble.inputs;
  if (named) checkValue(caller, 'feature_names', names, listOf(text));
  return createBoostingModel(
    ensemble,
    { base, link, ...(named && { names: Object.freeze([...names]) }) },
    INVERSE_LINKS[link],
  );
}
