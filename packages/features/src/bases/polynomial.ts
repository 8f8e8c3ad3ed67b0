import { checkOptions, type Step, type Table } from '@predictors/core';
import { columnRanges } from '../transform/columnStatistics';
import { tableStep } from '../transform/readStep';
import {
  checkTermCount,
  type PolynomialBasis,
  type PolynomialTransform,
  polynomialRules,
  polynomialTransform,
} from './polynomialTransform';

export interface PolynomialOptions {
  /** The highest total degree, from 0 to 100. The default is 2. */
  readonly degree?: number;
  /** The default is `'chebyshev'`. */
  readonly basis?: PolynomialBasis;
}

/**
 * Every term of total degree 1 to `degree`, interactions included: C(d + degree, degree) − 1 columns, each for
 * one multiplication. Beside an intercept, all three bases span the same polynomials.
 *
 * @example
 * pipeline([polynomial({ degree: 3 })], ridge());
 */
export function polynomial(options?: PolynomialOptions): Step<Table, PolynomialTransform> {
  const { degree = 2, basis = 'chebyshev' } = checkOptions('polynomial', options, polynomialRules());
  return tableStep('polynomial', ({ X, inputs }) => {
    checkTermCount(X.rows, X.cols, degree);
    return polynomialTransform({ inputs, degree, basis, ...(basis !== 'power' && columnRanges(X)) });
  });
}
