import {
  checkFiniteOrMissing,
  checkOptions,
  createRandom,
  type FitOptions,
  fail,
  flag,
  fraction,
  type IterativeVectorLearner,
  indices,
  integer,
  isList,
  iterative,
  nonNegative,
  oneOf,
  openFraction,
  positive,
  readTraining,
  show,
  wholeNumber,
} from '@predictors/core';
import { checkTargets } from '../columns/checkTargets';
import { relativeWeights } from '../columns/relativeWeights';
import { createEnsemble } from '../model/ensemble';
import { MAX_DEPTH } from '../model/tree';
import type { Booster, BoostingLoss } from './booster';
import { type BoostingModel, createBoostingModel, type VectorBoostingModel } from './boostingModel';
import { histogramGrower } from './histogramGrower';
import { followPlan, makePlan } from './plan';

export interface BoostingOptions {
  /** The number of trees; with `earlyStopping`, the most. Left out, it is chosen on held-out rows. */
  readonly rounds?: number;
  /** The share of each tree that is added. Left out, it is 0.1, or with `earlyStopping` follows the number of trees. */
  readonly learningRate?: number;
  readonly maxLeaves?: number;
  /** The fewest rows in a leaf. */
  readonly minLeafSize?: number;
  /** The default is `'squared'`. `'poisson'` is for counts, and predicts their mean through a log link. */
  readonly loss?: BoostingLoss;
  /** The quantile for the `'quantile'` loss. The default is 0.5. */
  readonly q?: number;
  /** Where the `'huber'` loss turns linear, in the units of y. Left out, it follows the residuals. */
  readonly delta?: number;
  /** For each column, in order or by its name in a pipeline: 1 if the prediction may only rise with it, −1 if only fall, or 0. */
  readonly monotone?: readonly number[] | Readonly<Record<string, number>>;
  /** Whether held-out rows choose the number of trees. The default is true unless `rounds` is given. */
  readonly earlyStopping?: boolean;
  /** The share of the rows that each tree is grown on. */
  readonly rowFraction?: number;
  /** The share of the columns that each split may choose from. */
  readonly columnFraction?: number;
  /** Shrinks each leaf towards 0, as this many more rows with no residual would. */
  readonly lambda?: number;
  readonly seed?: number;
}

/**
 * Gradient boosting: minimises Σ w · loss(y, prediction) by adding small trees, each fitted to what the others
 * left. Columns are cut into at most 255 bins, so a round costs O(n · d · log maxLeaves).
 *
 * @example
 * const model = boosting().fit(X, y);
 * const upper = boosting({ loss: 'quantile', q: 0.9 }).fit(X, y);
 */
export function boosting(options?: BoostingOptions): IterativeVectorLearner<BoostingModel, VectorBoostingModel> {
  const given = {
    ...checkOptions('boosting', options, {
      rounds: wholeNumber(1, 1e6),
      learningRate: fraction,
      maxLeaves: wholeNumber(2, MAX_DEPTH),
      minLeafSize: wholeNumber(1),
      loss: oneOf('squared', 'absolute', 'huber', 'quantile', 'poisson'),
      q: openFraction,
      delta: positive,
      monotone: {
        type: 'object',
        expected: '1, -1 or 0 for each column',
        test: (list: object) => list && Object.values(list).every((x) => [1, -1, 0].includes(x)),
      },
      earlyStopping: flag,
      rowFraction: fraction,
      columnFraction: fraction,
      lambda: nonNegative,
      seed: integer,
    }),
  };
  const { loss = 'squared', q = 0.5, delta, seed } = given;
  const directions = { ...given.monotone } as Record<string, number>;
  const poisson = loss === 'poisson';
  const robust = !poisson && loss !== 'squared';
  if (given.q && loss !== 'quantile') fail('boosting', "q needs loss: 'quantile'");
  if (delta && loss !== 'huber') fail('boosting', "delta needs loss: 'huber'");

  return iterative(function* (inputs: unknown, outputs: unknown, fitOptions?: FitOptions<never>) {
    const training = readTraining('boosting', inputs, outputs, fitOptions, checkFiniteOrMissing);
    const { X, Y, scalar } = training;
    const { names = [] } = inputs as { names?: string[] };
    let monotone = given.monotone && Object.values(directions);
    if (monotone && !isList(given.monotone)) {
      for (const name in directions) {
        if (!names.includes(name)) fail('boosting', `monotone has ${show(name)}, but X has no such column`);
      }
      monotone = names.map((name) => +directions[name] || 0);
    }
    if (monotone && monotone.length !== X.cols) {
      fail('boosting', `monotone has ${monotone.length} entries, but X has ${X.cols} columns`);
    }
    checkTargets('boosting', Y, poisson ? 0 : -1e300);
    const random = createRandom(seed);
    const weights = relativeWeights(training.weights, X.rows);
    const plan = makePlan(given, X.rows, robust);
    const steps = plan.rounds * (plan.folds ? 3 : 1);
    const grower = histogramGrower(X, !training.weights && !poisson, plan.candidates[0].maxLeaves, monotone, random);

    const boosters: Booster[] = [];
    const model = () => {
      const each = (read: (booster: Booster) => number) =>
        scalar ? read(boosters[0]) : Object.freeze(boosters.map(read));
      return createBoostingModel<never>(
        createEnsemble(
          X.cols,
          scalar ? 0 : Y.cols,
          boosters.flatMap(({ trees }) => trees),
        ),
        {
          base: boosters.map(({ base }) => base + 0),
          link: poisson ? 'log' : 'identity',
          rounds: each(({ trees }) => trees.length),
          learningRate: each(({ settings }) => settings.learningRate),
          maxLeaves: each(({ settings }) => settings.maxLeaves),
          minLeafSize: each(({ settings }) => settings.minLeafSize),
          ...(loss === 'huber' && { delta: each((booster) => booster.delta) }),
        },
        poisson ? Math.exp : Number,
      );
    };
    // The targets take turns, so that the model so far predicts them all.
    const fits = Array.from(indices(Y.cols), (target) => {
      const y = Y.cols > 1 ? weights.map((_, i) => Y.data[i * Y.cols + target]) : Y.data;
      return followPlan(plan, { grower, y, weights, target, loss, q, delta, monotone, random });
    });
    for (let step = 1; ; step++) {
      const moved = fits.filter((fit, target) => {
        const { value, done } = fit.next();
        if (!done) boosters[target] = value;
        return !done;
      });
      if (!moved.length) return;
      yield { step, steps, loss: boosters.reduce((sum, each) => sum + each.loss, 0) / Y.cols, model };
    }
  }) as never;
}
