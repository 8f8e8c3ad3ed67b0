import { checkValue, fail, isList, type Matrix, show, wholeNumber } from '@predictors/core';
import { checkItems, checkScore } from '../fitting/checkMembers';
import { type Dataset, type Part, takePart } from '../fitting/dataset';
import { weightsOption } from '../fitting/fitPart';
import { renumberRows } from '../fitting/renumberRows';
import type { Metric } from '../metrics/metric';
import { kFold } from '../splits/kFold';
import type { Fold, Splitter } from '../splits/splitter';

export interface ValidationOptions<Values = Float64Array | Matrix> {
  /** A number of shuffled folds, or a splitter. The default is `kFold()`. */
  readonly folds?: number | Splitter;
  /** The default is `rmse`. */
  readonly metric?: Metric<Values>;
}

export function readSplitter(caller: string, folds: number | Splitter | undefined): Splitter {
  if (typeof (folds as Splitter)?.split === 'function' && typeof folds === 'object') return folds;
  if (folds !== undefined) {
    checkValue(caller, 'folds', folds, {
      ...wholeNumber(2),
      expected: 'a whole number from 2 up, or a splitter such as kFold()',
    });
  }
  return kFold({ folds: folds as number | undefined });
}

export function planFolds(caller: string, splitter: Splitter, { X, used }: Dataset): Fold[] {
  return checkItems(caller, "the splitter's folds", splitter.split(X, used));
}

/** One side of a fold. It is checked because a splitter may be the user's, and may not know about weights. */
export function foldPart(caller: string, data: Dataset, fold: Fold, side: keyof Fold): Required<Part> {
  const { count, weights } = data;
  let rows = fold?.[side];
  if (!isList(rows)) fail(caller, `a fold's ${side} must be a list of row numbers, not ${show(rows)}`, TypeError);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (row >>> 0 !== row || row >= count)
      fail(caller, `a fold's ${side} has row ${show(row)}, but X has ${count} rows`);
  }
  if (weights && data.used.length < count) rows = Int32Array.from(rows).filter((row) => weights[row]);
  if (!rows.length) fail(caller, `a fold has no rows to ${side} on`);
  return takePart(data, rows);
}

export function scorePart(caller: string, metric: Metric<never>, part: Part, predicted: Float64Array | Matrix): number {
  try {
    return checkScore(caller, 'metric', (metric as Metric)(part.y, predicted, weightsOption(part)));
  } catch (error) {
    throw renumberRows(error, part);
  }
}
