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
import { fieldNames, isMissing, isRecord, ownValue } from '../records/values';

export interface DropMissingOptions {
  /** With records, the fields that a row must have. By default, every field that any record has. */
  readonly columns?: readonly string[];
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
  const { columns } = checkOptions(caller, options, { columns: listOf(text) });
  const count = countRows(caller, 'X', X);
  const targets = splitTarget(caller, X, y, false).y;
  const hasGaps = [gapFinder(caller, 'X', X, columns)];
  if (targets !== undefined) {
    const targetCount = countRows(caller, 'y', targets);
    if (targetCount !== count) fail(caller, `X has ${count} rows but y has ${targetCount}`);
    hasGaps.push(gapFinder(caller, 'y', targets));
  }
  const rows: number[] = [];
  for (let i = 0; i < count; i++) if (!hasGaps.some((hasGap) => hasGap(i))) rows.push(i);
  const kept = typeof y === 'object' ? takeRows(y, rows) : y;
  return { X: takeRows(X, rows) as Complete<In>, y: kept as Complete<Y>, rows };
}

function gapFinder(caller: string, name: string, input: unknown, columns?: readonly string[]) {
  const present = fieldNames(Array.isArray(input) ? input : []);
  for (const column of columns ?? []) {
    if (!present.includes(column)) fail(caller, `columns names ${show(column)}, which no record has`);
  }
  const fields = columns ?? present;
  if (isList(input)) {
    return (i: number) => {
      const item = input[i];
      if (isList(item)) return Array.prototype.findIndex.call(item, isMissing) >= 0;
      return isRecord(item) ? fields.some((field) => isMissing(ownValue(item, field))) : isMissing(item);
    };
  }
  const { cols, data } = readMatrix(caller, name, input);
  return (i: number) => {
    for (let at = i * cols; at < (i + 1) * cols; at++) if (Number.isNaN(data[at])) return true;
    return false;
  };
}
