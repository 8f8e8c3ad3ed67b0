import { callback, checkValue, fail, isList, show } from '@predictors/core';
import { checkItems, checkLearner } from '../fitting/checkMembers';
import type { InnerLearner } from '../fitting/learnerTypes';

/** A list of candidates, or a grid that lists the values of each option. */
export type Candidates = ArrayLike<unknown> | Readonly<Record<string, ArrayLike<unknown>>>;

/** One candidate of a list, or one combination from a grid. */
export type CandidateOf<C> =
  C extends ArrayLike<infer Item>
    ? Item
    : { -readonly [Name in keyof C]: C[Name] extends ArrayLike<infer Item> ? Item : never };

const MAX_CANDIDATES = 100_000;

/** Every candidate, and its learner. They are all made at once, so that a misspelt option is found before any fit. */
export function readCandidates(
  caller: string,
  given: unknown,
  make: unknown,
): { candidates: unknown[]; learners: InnerLearner[] } {
  const candidates = checkItems(caller, 'candidates', isList(given) ? Array.from(given) : expandGrid(caller, given));
  checkValue(caller, 'make', make, callback);
  const learners = candidates.map((candidate) =>
    checkLearner(
      caller,
      `what make gives for ${show(candidate)}`,
      (make as (candidate: unknown) => unknown)(candidate),
    ),
  );
  return { candidates, learners };
}

/** Every combination, with the last option changing fastest. */
function expandGrid(caller: string, grid: unknown): object[] {
  if (typeof grid !== 'object' || !grid || !Object.keys(grid).length) {
    fail(caller, `candidates must be a list, or a grid such as { k: [1, 5, 25] }, not ${show(grid)}`, TypeError);
  }
  let combinations = [{}];
  for (const [name, given] of Object.entries(grid)) {
    const values = checkItems(caller, `candidates' ${show(name)}`, isList(given) ? Array.from(given) : given);
    if (combinations.length * values.length > MAX_CANDIDATES) {
      fail(caller, `candidates has more than ${MAX_CANDIDATES} combinations; list fewer values`);
    }
    combinations = combinations.flatMap((options) => values.map((value) => ({ ...options, [name]: value })));
  }
  return combinations;
}

/** The first of the least losses, or 0 if all are NaN. Losses that differ only by rounding count as equal. */
export function leastAt(losses: readonly number[]): number {
  let least = 0;
  for (const [index, loss] of losses.entries()) {
    const margin = losses[least] - loss;
    if (Number.isNaN(losses[least]) ? !Number.isNaN(loss) : margin > 1e-12 * Math.abs(loss) || margin === Infinity)
      least = index;
  }
  return least;
}
