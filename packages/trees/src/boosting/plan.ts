import { indices, shuffle } from '@predictors/core';
import { type Booster, createBooster, type Problem, type Settings } from './booster';
import type { BoostingOptions } from './boosting';
import { clamp } from './clamp';

/** How the settings that were left out are chosen. */
export interface Plan {
  /** The one with the most leaves is first. */
  readonly candidates: readonly Settings[];
  /** The most trees. */
  readonly rounds: number;
  /** How many fifths of the rows are held out in turn; 0 for no search. */
  readonly folds: number;
  /** The final fit shortens the search's steps, by up to five times, to take about this many. */
  readonly aim: number;
}

export function makePlan(options: BoostingOptions, n: number, robust: boolean): Plan {
  const { earlyStopping = !options.rounds, rounds = earlyStopping ? 2000 : 100, learningRate } = options;
  const small = n < 3000;
  const folds = earlyStopping && n > 4 ? (small ? 5 : 1) : 0;
  const candidate = (leaves: number, columns: number, rows: number, lambda: number): Settings => ({
    maxLeaves: options.maxLeaves ?? leaves,
    // The median of one or two rows may be an outlier.
    minLeafSize: options.minLeafSize ?? clamp(Math.ceil(n / 500), robust ? clamp(n >> 3, 1, 5) : 1, 10),
    learningRate: learningRate ?? (folds ? (small ? 0.21 : 0.35) : 0.1),
    rowFraction: options.rowFraction ?? rows,
    columnFraction: options.columnFraction ?? columns,
    // Never quite 0, so that a leaf of next to no weight cannot divide by it.
    lambda: (options.lambda ?? lambda) || 1e-10,
  });
  const leaves = clamp(Math.round(n ** 0.4), 24, 128);
  // Shrunken values make monotone bounds too tight.
  const damping = Math.min(n / 40, options.monotone ? 10 : 100);
  // Large, damped trees suit interactions; small ones that see every column suit simple or noiseless targets.
  const candidates = folds
    ? [candidate(leaves, small ? 0.4 : 0.6, 1, damping), candidate(leaves >> 2, 1, small ? 0.7 : 1, 1)]
    : [candidate(31, 1, 1, 0)];
  return { candidates, rounds, folds, aim: learningRate ? 0 : Math.min(rounds, small ? 2000 : 500) };
}

/** Yields after each round the booster that stands for the model so far. The last is the answer. */
export function* followPlan({ candidates, rounds, folds, aim }: Plan, problem: Problem): Generator<Booster, void> {
  const places = shuffle(indices(folds && problem.y.length), problem.random);
  let [chosen] = candidates;
  let needed = rounds;
  let toBeat = Infinity;
  let offset = 0;
  for (const settings of folds ? candidates : []) {
    const { learningRate } = settings;
    const boosters = Array.from(indices(folds), (fold) =>
      createBooster(problem, settings, (row) => places[row] % 5 !== fold),
    );
    let least = Infinity;
    let yardstick = 0;
    let best = 0;
    for (let round = 1; round < rounds / (aim ? 3 : 1) + 1 && round < 1.1 * best + 3 / learningRate; round++) {
      let loss = 0;
      let typical = 0;
      for (const booster of boosters) {
        const [held, usual] = booster.advance();
        loss += held;
        typical += usual;
      }
      // Against the whole loss, one outlier would make every gain look too small.
      if (loss < least - 0.002 * yardstick) [least, yardstick, best] = [loss, typical, round];
      yield boosters[0];
    }
    // More rows bear more rounds.
    const slowing = clamp(aim / (1.25 * best), 1, 5);
    // Large trees gain more from the shorter steps to come, so small ones must win clearly.
    if (least < toBeat) {
      [toBeat, chosen, needed] = [
        least - 0.04 * yardstick,
        { ...settings, learningRate: learningRate / slowing },
        1.25 * best * slowing,
      ];
      // Trees follow the noise of their own rows, which draws an outer quantile towards the median on new ones.
      if (problem.q !== 0.5) offset = boosters.reduce((sum, each) => sum + each.offset() / folds, 0);
    }
  }
  const booster = createBooster(problem, chosen, () => true);
  booster.base += offset;
  for (let round = 0; round < Math.min(rounds, needed); round++) {
    booster.advance();
    yield booster;
  }
}
