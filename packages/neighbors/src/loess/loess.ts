import { checkOptions, type FitOptions, type VectorLearner, wholeNumber } from '@predictors/core';
import { chooseSize } from '../smoothers/chooseSize';
import { countTerms, queryCost } from '../smoothers/localPolynomial';
import { type SortedExamples, sortExamples } from '../smoothers/sortedExamples';
import {
  createLoessModel,
  type LoessModel,
  loessFit,
  loessRules,
  loessSmoother,
  type VectorLoessModel,
} from './loessModel';

export interface LoessOptions {
  /** The share of the rows in each window, above 0 and at most 1. Chosen by leave-one-out if left out. */
  readonly span?: number;
  /** Of the local polynomial: 0, 1 or 2. The default is 1. */
  readonly degree?: number;
  /** How many refits weigh down the rows with large residuals. The default is 0. */
  readonly robustIterations?: number;
  /** Measure distances in each column's standard deviations. On unless `span` is given. */
  readonly standardize?: boolean;
}

/**
 * Cleveland's local regression. It predicts from the polynomial that minimises Σ w·(1 − (d/r)³)³·(y − p(x))² around each
 * query, r being the distance to the ⌊span·n⌋-th nearest row. A query costs O(log n) with one column, and otherwise
 * O(n·d + span·n·p²) for p terms. A robust pass is a query at every row.
 *
 * @example
 * loess({ span: 1, degree: 2 }).fit([1, 2, 3, 4, 5], [1, 4, 9, 16, 25]).predictOne(2.5); // 6.25
 */
export function loess(options?: LoessOptions): VectorLearner<LoessModel, VectorLoessModel> {
  const rules = { ...loessRules(), robustIterations: wholeNumber(0, 100) };
  const { span: given, degree = 1, robustIterations = 0, standardize = !given } = checkOptions('loess', options, rules);
  return Object.freeze({
    fit(X: unknown, y: unknown, fitOptions?: FitOptions<never>) {
      const examples = sortExamples('loess', X, y, fitOptions, standardize);
      const refit = (span: number) => {
        let robustness: Float64Array | undefined;
        for (let pass = 0; pass < robustIterations; pass++) robustness = bisquare(examples, span, degree, robustness);
        return robustness;
      };
      let span = given ?? chooseSpan(examples, degree);
      // Outliers spoil the first choice, but it is enough to find them.
      if (!given && robustIterations) span = chooseSpan(examples, degree, refit(span));
      return createLoessModel(examples, { span, degree, standardize }, refit(span));
    },
  });
}

function chooseSpan(examples: SortedExamples, degree: number, robustness?: Float64Array): number {
  const { X, Y } = examples;
  // A row counts in the error as it does for the target that trusts it least.
  const weights = examples.weights.map(
    (weight, i) => weight * Math.min(1, ...(robustness?.subarray(i * Y.cols, (i + 1) * Y.cols) ?? [])),
  );
  const [smooth] = loessSmoother(examples, degree, robustness);
  const fitOf = (rows: number) => loessFit(Math.min(rows, X.rows - 1), degree);
  const least = 2 * countTerms('loess', X.cols, degree) + 1;
  const cost = X.cols === 1 ? 3000 : queryCost('loess', X, degree);
  return Math.floor(chooseSize({ ...examples, weights }, smooth, fitOf, least, X.rows, cost)) / X.rows;
}

/** The next robust pass's weights: the bisquare of r / (6·median|r|). */
function bisquare(examples: SortedExamples, span: number, degree: number, previous?: Float64Array): Float64Array {
  const { X, Y } = examples;
  const { rows, cols, data } = Y;
  const fitted = new Float64Array(data.length);
  loessSmoother(examples, degree, previous)[0](loessFit(span * rows, degree), X, fitted);
  const limits = examples.offsets.map((_, t) => {
    const sizes = examples.weights.map((_, i) => Math.abs(data[i * cols + t] - fitted[i * cols + t])).sort();
    return 3 * (sizes[(rows - 1) >> 1] + sizes[rows >> 1]) || 1e-12 * sizes[rows - 1] || 1;
  });
  return fitted.map((value, at) => {
    const square = ((data[at] - value) / limits[at % cols]) ** 2;
    // Outliers keep a trace of weight, the least for the worst, for windows that hold nothing else.
    return square < 1 ? (1 - square) ** 2 : 1e-40 / square;
  });
}
