import {
  checkFitOptions,
  checkOptions,
  type FitOptions,
  fail,
  type Numbers,
  text,
  wholeNumber,
} from '@predictors/core';
import { fitLine } from './fitLine';
import { fitPolynomial } from './fitPolynomial';
import { logsX, type TrendType } from './readColumn';
import { readPoints } from './readPoints';
import { freezeTrendModel, type TrendInput, type TrendModel, trendTypes } from './trendModel';

export interface TrendOptions {
  /** `'polynomial'` (the default), `'exponential'` a·e^(bx), `'logarithmic'` a + b·ln x, or `'power'` a·xᵇ. */
  readonly type?: TrendType;
  /** Of a polynomial, up to 25. The default is 1, a line. */
  readonly degree?: number;
  /** With records, the field that holds x. */
  readonly x?: string;
}

/** A list, which may have gaps and numbers as text, or with records the name of their column. */
export type TrendTarget = Numbers | readonly (number | string | null | undefined)[] | string;

export interface TrendLearner {
  readonly fit: (X: TrendInput, y: TrendTarget, options?: FitOptions<TrendModel>) => TrendModel;
}

/**
 * A trend line through points. It minimises Σwr², after taking logarithms where the type calls for them.
 * Rows with a gap in x or y are skipped and counted. It takes time n · degree and no memory beyond its input.
 *
 * @example
 * trend({ degree: 2, x: 'day' }).fit(sales, 'total').curve();
 */
export function trend(options?: TrendOptions): TrendLearner {
  const caller = 'trend';
  const rules = { type: trendTypes, degree: wholeNumber(0, 25), x: text };
  const { type = 'polynomial', degree = 1, x: field } = checkOptions(caller, options, rules);
  if (type !== 'polynomial' && degree !== 1) fail(caller, `degree ${degree} needs type "polynomial"`);
  return Object.freeze({
    fit(X: unknown, target: unknown, fitOptions?: FitOptions<TrendModel>) {
      const points = readPoints(caller, type, field, X, target, checkFitOptions(caller, fitOptions).weights);
      const { x, y, weights, dates, skipped } = points;
      const { powers, scaled, basis, r2, residual } =
        (degree === 1 && fitLine(x, y, weights)) || fitPolynomial(x, y, weights, degree);
      if (!Number.isFinite(powers.reduce((sum, power) => sum + power, residual)))
        fail(caller, 'a coefficient overflows; rescale X or y');
      const from = logsX(type) ? Math.exp(x.least) : x.least;
      const to = logsX(type) ? Math.exp(x.most) : x.most;

      const fit = {
        centre: x.centre,
        scale: x.scale,
        scaled,
        basis,
        residual,
        r2,
        rows: x.values.length,
        skipped,
        from,
        to,
        dates,
      };
      return freezeTrendModel(type, field, powers, fit);
    },
  });
}
