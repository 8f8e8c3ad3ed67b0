import { checkOptions, checkValue, fail, type Numbers, nonNegative, oneOf, unwrap } from '@predictors/core';
import { checkScore } from '../fitting/checkMembers';
import { readDataset, usedPart } from '../fitting/dataset';
import { fitPart, predictPart, weightsOption } from '../fitting/fitPart';
import type { AnyLearner, InnerModel, InputOf, ModelOf, TargetOf } from '../fitting/learnerTypes';
import { type Errors, type ErrorsAround, scoreTargets } from '../metrics/errors';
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
  const floors = scoreTargets(CALLER, part.y, part.y, {}, roundingLevel);

  const score = (candidate: unknown, model: InnerModel): number => {
    const predicted = predictPart(CALLER, model, part);
    const errors = scoreTargets(CALLER, part.y, predicted, weightsOption(part), (each) => each.rootMeanSquare);
    const { parameters: shown } = unwrap(model).model as { parameters?: unknown };
    const parameters = typeof shown === 'number' ? shown : undefined;
    const squaredError = totalWeight * errors.reduce((sum, error) => sum + error * error, 0);
    if (penalty === 'degree') return squaredError / 2 + (candidate as number);
    if (typeof penalty === 'function') {
      return checkScore(CALLER, 'penalty', penalty({ candidate, model, squaredError, rows, parameters } as never));
    }
    if (parameters === undefined) {
      const fix = "use penalty 'degree', a function of your own, or tuned()";
      fail(CALLER, `penalty '${penalty}' needs a model that shows its \`parameters\`; ${fix}`, TypeError);
    }
    // With a parameter for every row the error is 0 whatever the data, so it is no evidence.
    if (parameters >= rows) return Infinity;
    const fixed = rows * Math.log(totalWeight / rows) + parameters * (penalty === 'bic' ? Math.log(rows) : 2);
    return errors.reduce((sum, error, j) => sum + 2 * rows * Math.log(Math.max(error, floors[j])) + fixed, 0);
  };

  const scores: number[] = [];
  let chosen = 0;
  let model: InnerModel | undefined;
  for (const [index, candidate] of list.entries()) {
    const fitted = fitPart(learners[index], part);
    scores.push(score(candidate, fitted));
    if (!index || leastAt([scores[chosen], scores[index]])) [chosen, model] = [index, fitted];
  }
  return { candidates: list, scores, best: list[chosen], model } as never;
}

/** The error that rounding alone can leave. Below it, exact fits would be ranked by their last bits. */
function roundingLevel(_: Errors, around: ErrorsAround, first: number): number {
  return Math.max(1e-11 * around(first).largest, 4 * Number.EPSILON * around(0).largest, Number.MIN_VALUE);
}
