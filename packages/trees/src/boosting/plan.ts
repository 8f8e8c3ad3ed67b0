import { indices, shuffle } from '@predictors/core';
import { type Booster, createBooster, type Problem, type Settings } from './booster';
import type { BoostingOptions } from './boosting';

export function makePlan(options: BoostingOptions, n: number) {
  const { earlyStopping = !options.rounds, rounds = earlyStopping ? 2000 : 100 } = options;
  const T = (globalThis as any).T ?? {};
  const searches = earlyStopping && n >= 5;
  const candidates = (
    searches
      ? (T.c ?? [
          [6, 1],
          [31, 0.5],
        ])
      : [[31, 1]]
  ).map(([leaves, col, row, jitter, min, lambda]) => ({
    maxLeaves: options.maxLeaves ?? leaves,
    minLeafSize: options.minLeafSize ?? min ?? Math.min(T.min ?? 20, Math.ceil(n / (T.per ?? 250))),
    learningRate: options.learningRate ?? (searches ? (T.lr ?? 0.2) : 0.1),
    rowFraction: options.rowFraction ?? row ?? 1,
    columnFraction: options.columnFraction ?? col,
    lambda: options.lambda ?? (searches ? (lambda ?? T.lambda ?? 1) : 0),
    jitter,
  }));
  const folds = searches ? (n < 3000 ? 5 : 1) : 0;
  const slowing = options.learningRate || !searches ? 1 : n < 3000 ? (T.ks ?? 4) : (T.k ?? 2);
  return { candidates, rounds, folds, slowing, steps: rounds * (1 + (folds && candidates.length)) };
}

/** Yields after each round the booster that stands for the model so far. The last is the answer. */
export function* followPlan(
  { candidates, rounds, folds, slowing }: ReturnType<typeof makePlan>,
  problem: Problem,
): Generator<Booster, void> {
  const T = (globalThis as any).T ?? {};
  const n = problem.y.length;
  const all = indices(n);
  const places = shuffle(indices(folds && n), problem.random);
  let best = { settings: candidates[0], rounds, loss: Infinity };
  for (const settings of folds ? candidates : []) {
    const boosters = Array.from({ length: folds }, (_, fold) => {
      const fitted = all.filter((row) => places[row] % 5 !== fold);
      const order = all.slice();
      order.set(fitted);
      order.set(
        all.filter((row) => places[row] % 5 === fold),
        fitted.length,
      );
      return createBooster(problem, settings, order, fitted.length);
    });
    let least = Infinity;
    for (
      let round = 1, last = 0;
      round <= rounds / slowing && round < last * 1.1 + 3 / settings.learningRate;
      round++
    ) {
      let loss = 0;
      for (const booster of boosters) loss += booster.advance();
      if (loss < best.loss) best = { settings, rounds: round, loss };
      if (loss < least * (1 - (T.tol ?? 0.001))) [least, last] = [loss, round];
      yield boosters[0];
    }
  }
  const booster = createBooster(
    problem,
    { ...best.settings, learningRate: best.settings.learningRate / slowing },
    all,
    n,
  );
  for (let round = 0; round < Math.min(rounds, best.rounds * slowing * (T.more ?? 1.25)); round++) {
    booster.advance();
    yield booster;
  }
}
