import {
  checkParameters,
  checkValue,
  fail,
  QUERIES_OF_ONE,
  QUERIES_OF_ROWS,
  restoreNumbers,
  type SavedNumber,
  saveNumber,
  saveNumbers,
  show,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { checkItems, checkModel } from '../fitting/checkMembers';
import type { AnyModel, Like } from '../fitting/learnerTypes';

type Query = (typeof QUERIES_OF_ROWS | typeof QUERIES_OF_ONE)[number];

export interface TunedParameters<M, C> extends Versioned {
  readonly model: M;
  /** The list, or the text that it was saved as. */
  readonly candidates: readonly C[] | string;
  /** The index of the best candidate. */
  readonly chosen: number;
  readonly scores: ArrayLike<SavedNumber>;
  readonly errors?: readonly (string | null)[];
}

export type TunedModel<M, C> = Like<M> &
  Pick<M, keyof M & Query> & {
    /** The candidate that scored best. */
    readonly best: C;
    /** Every candidate, with a grid written out. */
    readonly candidates: readonly C[];
    /** Each candidate's mean score over the folds, and NaN for one that failed. */
    readonly scores: readonly number[];
    /** Why each candidate failed, and null for those that did not. */
    readonly errors: readonly (string | null)[];
    /** The best candidate, fitted to all rows. */
    readonly model: M;
  };

const KIND = 'tunedModel';

/** A model together with the search that chose it. */
export function tunedModel<M extends AnyModel, C>(parameters: TunedParameters<M, C>): TunedModel<M, C> {
  const given = checkParameters(KIND, 1, parameters, { model: 0, candidates: 0, chosen: 0, scores: 0, errors: 0 });
  const { chosen } = given;
  const model = checkModel(KIND, 'model', given.model);
  const candidates = checkItems(
    KIND,
    'candidates',
    typeof given.candidates === 'string' ? restoreCandidates(given.candidates) : given.candidates,
  );
  checkValue(KIND, 'chosen', chosen, wholeNumber(0, candidates.length - 1));
  const scores = Array.from(restoreNumbers(KIND, 'scores', given.scores, candidates.length, true));
  const errors = checkItems(KIND, 'errors', given.errors ?? scores.map(() => null));
  if (errors.length !== scores.length || errors.some((error) => error !== null && typeof error !== 'string')) {
    fail(KIND, `errors must hold a string or null for each of ${scores.length} candidates`, TypeError);
  }
  const inner = model as unknown as Record<string, (input: unknown) => unknown>;
  const methods = ['predict', 'predictOne', ...QUERIES_OF_ROWS, ...QUERIES_OF_ONE].filter((method) => inner[method]);
  return Object.freeze({
    best: candidates[chosen],
    candidates: Object.freeze(candidates),
    scores: Object.freeze(scores),
    errors: Object.freeze(errors),
    model,
    ...Object.fromEntries(methods.map((method) => [method, (input: unknown) => inner[method](input)])),
    toJSON: () => ({
      kind: KIND,
      version: 1,
      candidates: saveCandidates(candidates),
      chosen,
      scores: saveNumbers(scores),
      errors: [...errors],
      model: model.toJSON(),
    }),
  }) as never;
}

/** As text, so that `load` takes no option named `kind` or `function` for something to rebuild. */
function saveCandidates(candidates: unknown[]): string {
  return JSON.stringify(candidates, (_, value) =>
    typeof value === 'number' && saveNumber(value) !== value ? { $number: saveNumber(value) } : value,
  );
}

function restoreCandidates(saved: string): unknown[] {
  try {
    return JSON.parse(saved, (_, value) => (typeof value?.$number === 'string' ? Number(value.$number) : value));
  } catch {
    fail(KIND, `candidates must be a list or the text that toJSON() wrote, not ${show(saved)}`, TypeError);
  }
}
