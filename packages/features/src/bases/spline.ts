import {
  checkOptions,
  checkValue,
  isList,
  type Matrix,
  type Numbers,
  type Step,
  type Table,
  wholeNumber,
} from '@predictors/core';
import { isRounding } from '../transform/columnStatistics';
import { tableStep } from '../transform/readStep';
import { checkSize } from '../transform/size';
import { degreeRule, restoreKnots, type SplineTransform, splineTransform } from './splineTransform';

export interface SplineOptions {
  /**
   * How many knots to put at even quantiles of each column's distinct values, the two ends included (8 by default);
   * or the knots themselves, in rising order.
   */
  readonly knots?: number | Numbers;
  /** From 1 to 10. The default is 3. */
  readonly degree?: number;
}

/**
 * Replaces each column with its knots + degree − 1 B-splines, which sum to 1 and continue as straight lines beyond
 * the end knots. A column gets no more of them than it has distinct values. O(nd log n).
 *
 * @example
 * pipeline([spline({ knots: 10 })], ridge());
 */
export function spline(options?: SplineOptions): Step<Table, SplineTransform> {
  const { knots = 8, degree = 3 } = checkOptions('spline', options, { knots: 0, degree: degreeRule() });
  if (!isList(knots)) checkValue('spline', 'knots', knots, wholeNumber(2));
  const given = typeof knots === 'number' ? knots : restoreKnots('spline', knots, 2);
  return tableStep('spline', ({ X, inputs }) => {
    const bases = inputs.map((_, j) =>
      typeof given === 'number' ? placeKnots(distinctValues(X, j), given, degree) : { knots: given, degree },
    );
    const cols = bases.reduce((sum, basis) => sum + basis.knots.length + basis.degree - 1, 0);
    checkSize('spline', X.rows, cols, 'use fewer knots');
    return splineTransform({
      inputs,
      knots: bases.map(({ knots }) => knots),
      degrees: bases.map(({ degree }) => degree),
    });
  });
}

/** More splines than values would leave the fit undetermined between them. */
function placeKnots(values: Float64Array, mostKnots: number, mostDegree: number) {
  const last = values.length - 1;
  if (!last) return { knots: values, degree: 1 };
  const degree = Math.min(mostDegree, last);
  const count = Math.min(mostKnots, last + 2 - degree);
  const knots = new Float64Array(count).map((_, k) => {
    const rank = (k * last) / (count - 1);
    const below = Math.floor(rank);
    return rank > below ? values[below] + (rank - below) * (values[below + 1] - values[below]) : values[below];
  });
  return { knots: withoutRepeats(knots), degree };
}

function distinctValues({ rows, cols, data }: Matrix, column: number): Float64Array {
  const values = new Float64Array(rows);
  for (let i = 0; i < rows; i++) values[i] = data[i * cols + column];
  return withoutRepeats(values.sort());
}

function withoutRepeats(sorted: Float64Array): Float64Array {
  let count = 1;
  for (let i = 1; i < sorted.length; i++)
    if (!isRounding(sorted[i] - sorted[count - 1], sorted[i])) sorted[count++] = sorted[i];
  return sorted.subarray(0, count);
}
