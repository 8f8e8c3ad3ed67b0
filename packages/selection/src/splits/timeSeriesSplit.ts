import { checkOptions, wholeNumber } from '@predictors/core';
import { DEFAULT_FOLDS } from './kFold';
import { requireCount, type Splitter, splitter } from './splitter';

export interface TimeSeriesSplitOptions {
  /** The default is 5. */
  readonly folds?: number;
  /** Rows in each test block. The default is ⌊n / (folds + 1)⌋. */
  readonly testSize?: number;
  /** Rows left out between training and testing. The default is 0. */
  readonly gap?: number;
  /** Trains on at most this many of the latest rows. By default, on all earlier ones. */
  readonly maxTrainSize?: number;
}

/**
 * For rows in order of time: tests each of the last blocks, training only on rows before it.
 *
 * @example
 * crossValidate(trend(), days, sales, { folds: timeSeriesSplit({ folds: 4, testSize: 28 }) });
 */
export function timeSeriesSplit(options?: TimeSeriesSplitOptions): Splitter<Int32Array> {
  const {
    folds = DEFAULT_FOLDS,
    testSize,
    gap = 0,
    maxTrainSize = Infinity,
  } = checkOptions('timeSeriesSplit', options, {
    folds: wholeNumber(1),
    testSize: wholeNumber(1),
    gap: wholeNumber(0),
    maxTrainSize: wholeNumber(1),
  });
  return splitter('timeSeriesSplit', (rows) => {
    const size = testSize ?? Math.max(1, Math.floor(rows.length / (folds + 1)));
    requireCount(
      'timeSeriesSplit',
      `for ${folds} folds of ${size} and a gap of ${gap}`,
      folds * size + gap + 1,
      rows.length,
    );
    return Array.from({ length: folds }, (_, fold) => {
      const start = rows.length - (folds - fold) * size;
      return {
        test: rows.slice(start, start + size),
        get train() {
          return rows.slice(Math.max(0, start - gap - maxTrainSize), start - gap);
        },
      };
    });
  });
}
