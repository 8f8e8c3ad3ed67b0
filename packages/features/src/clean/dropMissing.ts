import {
  checkOptions,
  countRows,
  fail,
  isList,
  listOf,
  type Matrix,
  readMatrix,
  show,
  splitTarget,
  takeRows,
  text,
} from '@predictors/core';
import { fieldNames, isMissingOr, isRecord, ownValue } from '../records/values';

export interface DropMissingOptions {
  /** With records, the fields that a row must have. By default, every field that any record has. */
  readonly columns?: readonly string[];
  /** More spellings of a missing value, such as `'NA'` or `'-999'`. */
  readonly missing?: readonly string[];
}

/** The same type, with `null` and `undefined` gone from its entries. */
type Complete<T> = T extends readonly (infer Item)[] ? Complete<NonNullable<Item>>[] : T;

/**
 * The rows in which neither `X` nor `y` has a missing value: NaN, `null`, `undefined`, blank text, an invalid `Date`
 * or an absent field. Both keep their form, and `rows` lists the rows kept, for weights or groups to follow.
 *
 * @example
 * const { X, y } = dropMissing(cars, 'mpg');
 */
export function dropMissing<In extends Matrix | ArrayLike<unknown>, Y extends Matrix | ArrayLike<unknown> | undefined>(
  X: In,
  y?: Y,
  options?: DropMissingOptions,
): { X: Complete<In>; y: Complete<Y>; rows: number[] } {
  const caller = 'dropMissing';
  const { columns, missing = [] } = checkOptions(caller, options, { columns: listOf(text), missing: listOf(text) });
  const spellings = missing.map((word) => word.trim());
  const count = countRows(caller, 'X', X);
  const targets = splitTarget(caller, X, y, false).y;
  const gapInX = gapFinder(caller, 'X', X, spellings, columns);
  let gapInY = (_: number) => false;
  if (targets !== undefined) {
    const targetCount = countRows(caller, 'y', targets);
    if (targetCount !== count) fail(caller, `X has ${count} rows but y has ${targetCount}`);
    gapInY = gapFinder(caller, 'y', targets, spellings);
  }
  const rows: number[] = [];
  for (let i = 0; i < count; i++) if (!gapInX(i) && !gapInY(i)) rows.push(i);
  const kept = typeof y === 'object' ? takeRows(y, rows) : y;
  return { X: takeRows(X, rows) as Complete<In>, y: kept as Complete<Y>, rows };
}

function gapFinder(caller: string, name: string, input: unknown, spellings: string[], columns?: readonly string[]) {
  const isGap = (value: unknown) => isMissingOr(spellings, value);
  const present = fieldNames(Array.isArray(input) ? input : []);
  for (const column of columns ?? []) {
    if (!present.includes(column)) fail(caller, `columns names ${show(column)}, which no record has`);
  }
  const fields = columns ?? present;
  if (isList(input)) {
    return (i: number) => {
      const item = input[i];
      if (isList(item)) return Array.prototype.findIndex.call(item, isGap) >= 0;
      return isRecord(item) ? fields.some((field) => isGap(ownValue(item, field))) : isGap(item);
    };
  }
  const { cols, data } = readMatrix(caller, name, input);
  return (i: number) => {
    if (spellings.length) return data.subarray(i * cols, (i + 1) * cols).some(isGap);
    return hasNaN(data, i * cols, (i + 1) * cols);
  };
}

/** A sum of magnitudes is NaN only if one of them is, and has no branch for scattered gaps to upset. */
function hasNaN(data: Float64Array, start: number, end: number): boolean {
  let sum = 0;
  let at = start;
  for (; at + 1 < end; at += 2) sum += Math.abs(data[at]) + Math.abs(data[at + 1]);
  return Number.isNaN(at < end ? sum + Math.abs(data[at]) : sum);
}
