import { checkOptions, createRandom, flag, integer, shuffle, wholeNumber } from '@predictors/core';
import { foldsOf, requireCount, type Splitter, splitter } from './splitter';

export interface KFoldOptions {
  /** The default is 5, or one for each row where there are fewer. */
  readonly folds?: number;
  /** The default is true. Without it each fold is a run of neighbouring rows. */
  readonly shuffle?: boolean;
  readonly seed?: number;
}

export const DEFAULT_FOLDS = 5;

/**
 * Tests every row once, in folds whose sizes differ by at most 1.
 *
 * @example
 * crossValidate(ridge(), X, y, { folds: kFold({ folds: 10, seed: 7 }) });
 */
export function kFold(options?: KFoldOptions): Splitter<Int32Array> {
  const {
    folds,
    shuffle: shuffled = true,
    seed,
  } = checkOptions('kFold', options, { folds: wholeNumber(2), shuffle: flag, seed: integer });
  return splitter('kFold', (rows) => {
    const count = folds ?? Math.max(2, Math.min(DEFAULT_FOLDS, rows.length));
    requireCount('kFold', `for ${count} folds`, count, rows.length);
    const foldOf = new Int32Array(rows.length);
    const start = (fold: number) => fold * Math.floor(rows.length / count) + Math.min(fold, rows.length % count);
    for (let fold = 1; fold < count; fold++) foldOf.fill(fold, start(fold), start(fold + 1));
    return foldsOf(rows, shuffled ? shuffle(foldOf, createRandom(seed)) : foldOf, count);
  });
}
