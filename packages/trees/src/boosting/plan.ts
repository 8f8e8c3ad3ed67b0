import { indices, shuffle } from '@predictors/core';
import { type Booster, createBooster, type Problem, type Settings } from './booster';
import type { BoostingOptions } from './boosting';

/** How the settings that were left out are chosen. */
export interface Plan {
  readonly candidates: readonly Settings[];
  /** The most trees. */
  readonly rounds: number;
  /** How many parts of the rows are held out in turn; 0 for no search. */
  readonly folds: number;
  /** How many parts the rows are cut into. */
  readonly parts: number;
  readonly steps: number;
}

export function makePlan(options: BoostingOptions, n: number): Plan {
  const { earlyStopping = !options.rounds, rounds = earlyStopping ? 2000 : 100 } = options;
  const T = (globalThis as any).T ?? {};
  const searches = earlyStopping && n >= 5;
  const candidates = (searches && !options.maxLeaves && n < 3000 ? [4, 24] : [31]).map((leaves) => ({
    maxLeaves: options.maxLeaves ?? leaves,
    minLeafSize: options.minLeafSize ?? Math.min(20, Math.ceil(n / 250)),
    learningRate: options.learningRate ?? 0.1,
    rowFraction: options.rowFraction ?? 1,
    columnFraction: options.columnFraction ?? (searches ? 0.5 : 1),
    lambda: options.lambda ?? (searches ? 1 : 0),
  }));
  const folds = searches ? (n < 3000 ? 5 : 1) : 0;
  return { candidates, rounds, folds, parts: 5, steps: rounds * (1 + (folds && candidates.length)), ...T.plan?.(n) };
}

/** Yields after each round the booster that stands for the model so far. The last is the answer. */
export function* followPlan({ candidates, rounds, folds, parts }: Plan, problem: Problem): Generator<Booster, void> {
  const n = problem.y.length;
  const order = shuffle(indices(folds && n), problem.random);
  let best = { settings: candidates[0], rounds, loss: Infinity };
  for (const settings of folds ? candidates : []) {
    const boosters = Array.from({ length: folds }, (_, fold) =>
      createBooster(
        problem,
        settings,
        Uint8Array.from(order, (place) => +(place % parts === fold)),
      ),
    );
    let least = Infinity;
    for (let round = 1, last = 0; round <= rounds && round < last * 1.1 + 3 / settings.learningRate; round++) {
      let loss = 0;
      for (const booster of boosters) {
        booster.advance();
        loss += booster.heldLoss;
      }
      if (loss < best.loss) best = { settings, rounds: round, loss };
      if (loss < least * (1 - ((globalThis as any).T?.tol ?? 0.001))) [least, last] = [loss, round];
      yield boosters[0];
    }
  }
  const booster = createBooster(problem, best.settings, new Uint8Array(n));
  for (let round = 0; round < Math.min(rounds, best.rounds * ((globalThis as any).T?.more ?? 1.1)); round++) {
    booster.advance();
    yield booster;
  }
}
