import { checkOptions, countRows, fail, isList, type Matrix, show, wholeNumber } from '@predictors/core';
import { DEFAULT_FOLDS } from './kFold';
import { holdOut, requireCount, type Splitter, splitter } from './splitter';

export interface GroupKFoldOptions {
  /**
   * Each row's group: a list, the name of a column of records, or a function of the row.
   * A name or a function also works inside another split, where the rows are no longer those of a list.
   */
  readonly groups: ArrayLike<unknown> | string | ((row: never) => unknown);
  /** The default is 5, or one for each group where there are fewer. */
  readonly folds?: number;
}

/**
 * Keeps each group within one fold, so that the score is for groups that were not seen.
 * The largest groups are placed first, each in the smallest fold so far.
 *
 * @example
 * crossValidate(learner, visits, 'cost', { folds: groupKFold({ groups: 'patient' }) });
 */
export function groupKFold(options: GroupKFoldOptions): Splitter<Int32Array> {
  const { groups: given, folds } = checkOptions('groupKFold', options, { groups: 0, folds: wholeNumber(2) });
  if (!isList(given) && typeof given !== 'string' && typeof given !== 'function') {
    fail('groupKFold', `groups must be a list, a column's name or a function, not ${show(given)}`, TypeError);
  }
  const groups = isList(given) ? Array.from(given) : given;
  return splitter('groupKFold', (rows, X) => {
    const members = gather(rows, labeller(groups, X));
    const count = folds ?? Math.max(2, Math.min(DEFAULT_FOLDS, members.length));
    requireCount('groupKFold', `for ${count} folds`, count, members.length, 'groups');
    const tests = Array.from({ length: count }, (): number[] => []);
    for (const group of members.sort((a, b) => b.length - a.length)) {
      const smallest = tests.reduce((least, test) => (test.length < least.length ? test : least));
      for (const row of group) smallest.push(row);
    }
    return tests.map((test) => holdOut(rows, Int32Array.from(test)));
  });
}

function labeller(groups: GroupKFoldOptions['groups'], X: unknown): (row: number) => unknown {
  if (typeof groups === 'object') {
    const count = countRows('groupKFold', 'X', X);
    if (groups.length !== count) {
      const fix = "inside another split, give a column's name or a function of the row";
      fail('groupKFold', `groups has ${groups.length} entries but X has ${count} rows; ${fix}`);
    }
    return (i) => groups[i];
  }
  const { cols, data } = X as Matrix;
  const rowAt = (i: number) => (isList(X) ? X[i] : data.slice(i * cols, (i + 1) * cols));
  if (typeof groups === 'function') return (i) => groups(rowAt(i) as never);
  return (i) => (Object.hasOwn(Object(rowAt(i)), groups) ? (rowAt(i) as Record<string, unknown>)[groups] : undefined);
}

function gather(rows: Int32Array, labelAt: (row: number) => unknown): number[][] {
  const members = new Map<unknown, number[]>();
  for (const row of rows) {
    // Two Dates of one instant are one group.
    const label = labelAt(row)?.valueOf();
    if (label === undefined || Number.isNaN(label)) fail('groupKFold', `row ${row} has no group; every row needs one`);
    if (!members.get(label)?.push(row)) members.set(label, [row]);
  }
  return [...members.values()];
}
