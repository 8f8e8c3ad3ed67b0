import { checkOptions, countRows, fail, indices, isList, type Matrix, show, wholeNumber } from '@predictors/core';
import { isDate, readDate } from '@predictors/numerics/readDate';
import { DEFAULT_FOLDS } from './kFold';
import { foldsOf, requireCount, type Splitter, splitter } from './splitter';

export interface GroupKFoldOptions {
  /**
   * Each row's group: a list, the name of a column of records, or a function of the row.
   * A name or a function also works inside another split, where the rows are no longer those of a list.
   */
  // biome-ignore lint/suspicious/noExplicitAny: a splitter is made before X is known
  readonly groups: ArrayLike<unknown> | string | ((row: any) => unknown);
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
  const groups = isList(given) ? (given as unknown[]).slice() : given;
  return splitter('groupKFold', (rows, X) => {
    const { groupOf, sizes } = numberGroups(rows, labeller(groups, X));
    const count = folds ?? Math.max(2, Math.min(DEFAULT_FOLDS, sizes.length));
    requireCount('groupKFold', `for ${count} folds`, count, sizes.length, 'groups');
    const loads = new Array<number>(count).fill(0);
    const places = new Int32Array(sizes.length);
    for (const group of indices(sizes.length).sort((a, b) => sizes[b] - sizes[a])) {
      places[group] = loads.reduce((least, load, fold) => (load < loads[least] ? fold : least), 0);
      loads[places[group]] += sizes[group];
    }
    for (let i = 0; i < rows.length; i++) groupOf[i] = places[groupOf[i]];
    return foldsOf(rows, groupOf, count);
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
  if (typeof groups === 'function') return (i) => groups(rowAt(i));
  return (i) => (Object.hasOwn(Object(rowAt(i)), groups) ? (rowAt(i) as Record<string, unknown>)[groups] : undefined);
}

function numberGroups(rows: Int32Array, labelAt: (row: number) => unknown): { groupOf: Int32Array; sizes: number[] } {
  const numbers = new Map<unknown, number>();
  const groupOf = new Int32Array(rows.length);
  const sizes: number[] = [];
  for (let i = 0; i < rows.length; i++) {
    const given = labelAt(rows[i]);
    // Two dates of one instant are one group.
    const label = isDate(given) ? readDate(given) : given?.valueOf();
    let group = numbers.get(label);
    if (group === undefined) {
      // A list is equal only to itself, so a pair such as [site, year] would make each row a group of its own.
      if (label === undefined || Number.isNaN(label) || isList(label)) {
        fail('groupKFold', `the group of row ${rows[i]} is ${show(given)}; each row needs a label, such as a string`);
      }
      group = sizes.push(0) - 1;
      numbers.set(label, group);
    }
    groupOf[i] = group;
    sizes[group]++;
  }
  return { groupOf, sizes };
}
