import { type Numbers, predictors } from '@predictors/core';
import { saveExamples } from '../examples/examples';
import { countTerms } from './localPolynomial';
import type { LocalFit, Smoother } from './smoother';
import type { SortedExamples } from './sortedExamples';
import type { Windows } from './windows';

/** The model of the learner `name`, which shows and saves `settings`. Each caller's own type says what they are. */
export function createSmootherModel(
  name: string,
  examples: SortedExamples,
  fit: LocalFit,
  smooth: Smoother,
  windows: Windows,
  settings: object,
) {
  const { X, Y, targets, count } = examples;
  countTerms(name, X.cols, fit.degree);
  const explain = predictors(name, X.cols, count, (query, shares) =>
    windows(fit, query, new Float64Array(Y.cols), undefined, shares.fill(0)),
  );
  return Object.freeze({
    ...settings,
    ...predictors(name, X.cols, targets, (queries, out) => smooth(fit, queries, out)),
    weightsAt: (x: number | Numbers) => explain.predictOne(x),
    toJSON: () => ({
      kind: `${name}Model`,
      version: 1,
      ...JSON.parse(JSON.stringify(settings)),
      ...saveExamples(examples),
    }),
  }) as never;
}
