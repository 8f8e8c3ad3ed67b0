import {
  checkFitOptions,
  checkOptions,
  type FitOptions,
  fail,
  type Learner,
  text,
  wholeNumber,
} from '@predictors/core';
import { fitPolynomial } from './fitPolynomial';
import { toAxis } from './powerSums';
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

/**
 * A trend line through points. It minimises Σwr², after taking logarithms where the type calls for them.
 * Rows with a gap in x or y are skipped and counted. It takes time n · degree and no memory beyond its input.
 *
 * @example
 * trend({ degree: 2, x: 'day' }).fit(sales, 'total').curve();
 */
export function trend(options?: TrendOptions): Learner<TrendModel, TrendInput> {
  const caller = 'trend';
  const rules = { type: trendTypes(), degree: wholeNumber(0, 25), x: text };
  const { type = 'polynomial', degree = 1, x: field } = checkOptions(caller, options, rules);
  if (type !== 'polynomial' && degree !== 1) fail(caller, `degree ${degree} needs type "polynomial"`);
  return Object.freeze({
    fit(X: unknown, target: unknown, fitOptions?: FitOptions<TrendModel>) {
      const points = readPoints(caller, type, field, X, target, checkFitOptions(caller, fitOptions).weights);
      const x = toAxis(points.x);
      const { powers, scaled, basis, r2, residual } = fitPolynomial(x, toAxis(points.y), points.weights, degree);
      if (!Number.isFinite(powers.reduce((sum, power) => sum + power, residual)))
        fail(caller, 'a coefficient overflows; rescale X or y');
      const [from, to] = logsX(type) ? [Math.exp(x.least), Math.exp(x.most)] : [x.least, x.most];
      const { dates, skipped } = points;
      const fit = {
        centre: x.centre,
        scale: x.scale,
        scaled,
        basis,
        residual,
        r2,
        rows: points.x.length,
        skipped,
        from,
        to,
        dates,
      };
      return freezeTrendModel(type, field, powers, fit);
    },
  });
}
