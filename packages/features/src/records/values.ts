import { fail, isDecimal, isList, show } from '@predictors/core';
import { isDate, readDate } from '@predictors/numerics/readDate';

export type Fields = Readonly<Record<string, unknown>>;

export function isRecord(item: unknown): item is Fields {
  return typeof item === 'object' && !!item && !isList(item) && !isDate(item);
}

export function checkRecord(caller: string, item: unknown, row: number): asserts item is Fields {
  if (typeof item !== 'object' || !item || isList(item)) {
    fail(caller, `X row ${row} must be a record such as { area: 80 }, not ${show(item)}`, TypeError);
  }
}

/** A field's value, which may come from a class's getter but not from what every object inherits. */
export function ownValue(record: Fields, name: string): unknown {
  return name in Object.prototype && !Object.hasOwn(record, name) ? undefined : record[name];
}

/** Every field that any of the records has, in the order in which they first appear. */
export function fieldNames(items: ArrayLike<unknown>): string[] {
  const names = new Set<string>();
  const lastNames: string[] = [];
  for (const item of Array.from(items)) {
    if (!isRecord(item)) continue;
    let position = 0;
    for (const name in item) {
      if (lastNames[position] !== name) names.add(name);
      lastNames[position++] = name;
    }
  }
  return [...names];
}

export function isMissing(value: unknown): boolean {
  if (typeof value === 'string') return !value.trim();
  return value === null || value === undefined || Number.isNaN(isDate(value) ? readDate(value) : value);
}

/** Missing, or one of the user's own `spellings` of that. */
export function isMissingOr(spellings: readonly string[], value: unknown): boolean {
  return isMissing(value) || (spellings.length > 0 && spellings.includes(readLevel(value) as string));
}

/** A number, a boolean, or text that spells either. Anything else is NaN. */
export function readNumber(value: unknown): number {
  if (typeof value !== 'string')
    return typeof value === 'symbol' || Object(value) === value ? NaN : Number(value ?? NaN);
  // Up to 15 digits and their power of ten are both exact, so one division rounds as `Number` does, and sooner.
  const sign = value.charCodeAt(0) === 45 ? 1 : 0;
  let digits = 0;
  let divisor = 0;
  let at = sign;
  for (; at < value.length && at < 15; at++) {
    const digit = value.charCodeAt(at) - 48;
    if (digit === -2 && !divisor && at > sign) divisor = 1;
    else if (digit < 0 || digit > 9) break;
    else {
      digits = digits * 10 + digit;
      divisor *= 10;
    }
  }
  if (at === value.length && at > sign) return (sign ? -digits : digits) / (divisor || 1);
  if (isDecimal(value)) return Number(value);
  return /^\s*(true|false)\s*$/i.test(value) ? +/t/i.test(value) : NaN;
}

/** The category that a value names, so that 3, '3' and ' 3' are one. Objects name none. */
export function readLevel(value: unknown): string | undefined {
  if (isDate(value)) return 'getTime' in value ? value.toISOString() : `${value}`;
  return Object(value) === value ? undefined : String(value).trim();
}

export function refuseValue(row: number, name: string, value: unknown, problem: string, Kind = TypeError): never {
  fail('encode', `X row ${row}, column ${show(name)} is ${isDate(value) ? 'a Date' : show(value)}, ${problem}`, Kind);
}

export function refuseStray(row: number, name: string, value: unknown, amongDates: boolean): never {
  const fix = 'correct it, list it in missing, or list the column in categorical or drop';
  refuseValue(row, name, value, `not ${amongDates ? 'an ISO date' : 'a number'}; ${fix}`);
}
