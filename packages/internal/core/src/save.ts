import { fail, isList, show } from './errors';
import { checkOptions, type Rule } from './options';

/** A number as JSON can hold it: −0, NaN and the infinities are written as text. */
export type SavedNumber = number | string;

/** The parameters of a `…Model` or `…Transform` export, as given by hand or as saved. */
export interface Versioned {
  readonly kind?: string;
  readonly version?: number;
}

export function saveNumber(x: number): SavedNumber {
  return Object.is(x, -0) ? '-0' : Number.isFinite(x) ? x : String(x);
}

export function saveNumbers(list: ArrayLike<number>): SavedNumber[] {
  return Array.from(list, saveNumber);
}

/** Reads a parameter that is finite or, with `anyNumber`, also NaN or infinite. */
export function restoreNumber(caller: string, name: string, value: unknown, anyNumber = false): number {
  const x = typeof value === 'string' && /^(-0|-?Infinity|NaN)$/.test(value) ? Number(value) : value;
  if (typeof x === 'number' && (anyNumber || Number.isFinite(x))) return x;
  fail(caller, `${name} must be a finite number, not ${show(value)}`, typeof x === 'number' ? RangeError : TypeError);
}

/** Copies a list of parameters, of a given `length` if there is one. */
export function restoreNumbers(
  caller: string,
  name: string,
  list: unknown,
  length?: number,
  anyNumber = false,
): Float64Array {
  if (!isList(list) || list.length !== (length ?? list.length)) {
    fail(caller, `${name} must be a list of ${length ?? 'numbers'}, not ${show(list)}`, TypeError);
  }
  return Float64Array.from(list, (value, i) =>
    Number.isFinite(value) ? (value as number) : restoreNumber(caller, `${name}[${i}]`, value, anyNumber),
  );
}

/** The first check of a `…Model` or `…Transform` export: its kind, its version and the names of its parameters. */
export function checkParameters<Parameters extends Versioned>(
  kind: string,
  version: number,
  parameters: Parameters,
  rules: { readonly [Name in Exclude<keyof Parameters, keyof Versioned>]: Rule | 0 },
): Parameters {
  const given = parameters?.version ?? version;
  if (given !== version) fail(kind, `reads saved version ${version}, not ${show(given)}; update the package`);
  const thisKind: Rule = { type: 'string', expected: kind, test: (name) => name === kind };
  return checkOptions<Parameters>(kind, parameters, { ...rules, kind: thisKind, version: 0 } as never);
}

/** Stands for a user's function in a saved model. `load` puts the function of that name in its place. */
export function saveFunction(name: string): { function: string } {
  return { function: name };
}
