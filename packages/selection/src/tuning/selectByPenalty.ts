import { checkOptions, checkValue, fail, type Numbers, nonNegative, oneOf, show, unwrap } from '@predictors/core';
import { readDataset, usedPart } from '../fitting/dataset';
import { fitPart, predictPart, weightsOption } from '../fitting/fitPart';
import type { AnyLearner, InnerModel, InputOf, ModelOf, TargetOf } from '../fitting/learnerTypes';
import { largestMagnitude, rootMeanSquare, weightedMean } from '../metrics/averages';
import { type Column, scoreTargets } from '../metrics/metric';
import { type CandidateOf, type Candidates, leastAt, readCandidates } from './candidates';

/** A candidate fitted to all rows, as a penalty of your own sees it. */
export interface PenaltyInput<M, C> {
  readonly candidate: C;
  readonly model: M;
  /** Σwr² on the training rows, over all targets. */
  readonly squaredError: number;
  /** The number of rows whose weight is not 0. */
  readonly rows: number;
  /** The model's effective number of parameters for each target, if it shows one. */
  readonly parameters: number | undefined;
}

export interface SelectByPenaltyOptions<M, C> {
  /** The score to minimise. The default is `'bic'`. A function gives the whole score, error and penalty together. */
  readonly penalty?: 'bic' | 'aic' | 'degree' | ((fit: PenaltyInput<M, C>) => number);
  readonly weights?: Numbers;
}

export interface PenaltySelection<M, C> {
  /** Every candidate, with a grid written out. */
  readonly candidates: readonly C[];
  /** Each candidate's score. Lower is better. */
  readonly scores: readonly number[];
  readonly best: C;
  readonly model: M;
}

const CALLER = 'selectByPenalty';

/**
 * Fits each candidate once, to all rows, and takes the least training error plus a penalty on complexity.
 * With n rows and k parameters, `'bic'` is n·ln(Σwr²/n) + k·ln n and `'aic'` is n·ln(Σwr²/n) + 2k, summed over the
 * targets; neither choice depends on the units of y. `'degree'` is ½Σwr² + p, with p the candidate.
 *
 * @example
 * const { best, model } = selectByPenalty([0, 1, 2, 3, 4, 5], (degree) => trend({ degree }), x, y);
 */
export function selectByPenalty<const C extends Candidates, L extends AnyLearner, Y extends TargetOf<L>>(
  candidates: C,
  make: (candidate: CandidateOf<C>) => L,
  X: InputOf<L>,
  y: Y,
  options?: SelectByPenaltyOptions<ModelOf<L, Y>, CandidateOf<C>>,
): PenaltySelection<ModelOf<L, Y>, CandidateOf<C>> {
  const { penalty = 'bic', weights } = checkOptions(CALLER, options, { penalty: 0, weights: 0 });
  if (typeof penalty !== 'function') {
    const names = oneOf('bic', 'aic', 'degree');
    checkValue(CALLER, 'penalty', penalty, { ...names, expected: `${names.expected}, or a function` });
  }
  const { candidates: list, learners } = readCandidates(CALLER, candidates, make);
  if (penalty === 'degree')
    for (const candidate of list) checkValue(CALLER, "each candidate for penalty 'degree'", candidate, nonNegative);
  const data = readDataset(CALLER, X, y, weights);
  const part = usedPart(data);
  const rows = data.used.length;
  const totalWeight = part.weights?.reduce((sum, weight) => sum + weight) ?? rows;

  const scores: number[] = [];
  let best: { best: unknown; model: unknown; score: number } | undefined;
  for (const [index, candidate] of list.entries()) {
    const model = fitPart(learners[index], part);
    const predicted = predictPart(CALLER, model, part);
    const sumOverTargets = (term: (column: Column) => number) =>
      scoreTargets(CALLER, part.y, predicted, weightsOption(part), term).reduce((sum, value) => sum + value);
    const { parameters: shown } = unwrap(model).model as { parameters?: unknown };
    const parameters = typeof shown === 'number' ? shown : undefined;

    let score: number;
    if (penalty === 'bic' || penalty === 'aic') {
      if (parameters === undefined) {
        const fix = "use penalty 'degree', a function of your own, or tuned()";
        fail(
          CALLER,
          `penalty '${penalty}' needs the model's \`parameters\`, and ${kindOf(model)} shows none; ${fix}`,
          TypeError,
        );
      }
      const cost = parameters * (penalty === 'bic' ? Math.log(rows) : 2);
      // With a parameter for every row the error is 0 whatever the data, so it is no evidence.
      score =
        parameters >= rows
          ? Infinity
          : sumOverTargets((column) => rows * (2 * Math.log(noiseLevel(column)) + Math.log(totalWeight / rows)) + cost);
    } else {
      const squaredError =
        totalWeight * sumOverTargets(({ residuals, weights }) => weightedMean(residuals, weights, (r) => r * r));
      score =
        penalty === 'degree'
          ? squaredError / 2 + (candidate as number)
          : penalty({ candidate, model, squaredError, rows, parameters } as never);
      if (typeof score !== 'number' || Number.isNaN(score))
        fail(CALLER, `penalty must give a number, not ${show(score)}`, TypeError);
    }
    scores.push(score);
    if (!best || leastAt([best.score, score])) best = { best: candidate, model, score };
  }
  return { candidates: list, scores, best: best?.best, model: best?.model } as never;
}

/** The root mean square residual, but no less than rounding leaves, or exact fits would be ranked by their last bits. */
function noiseLevel({ y, residuals, weights }: Column): number {
  const range = largestMagnitude(y.map((value) => value - y[0]));
  return Math.max(
    rootMeanSquare(residuals, weights),
    1e-11 * range,
    4 * Number.EPSILON * largestMagnitude(y),
    Number.MIN_VALUE,
  );
}

function kindOf(model: unknown): string {
  return (unwrap(model).model as Partial<InnerModel>).toJSON?.().kind ?? 'this model';
}
