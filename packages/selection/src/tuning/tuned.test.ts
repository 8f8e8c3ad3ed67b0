import { expectClose } from '@predictors/conformance';
import { createRandom, normal } from '@predictors/core';
import * as features from '@predictors/features';
import * as linear from '@predictors/linear';
import { boosting } from '@predictors/trees';
import { expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { curve, failing, stepping } from '../fixtures/learners';
import { conformal, crossValidate, kFold, load, mse, r2, type TunedModel, tuned, tunedModel } from '../index';

const { x, y } = expected;
const DEGREES = [1, 2, 3, 4, 5, 6];
const folds = kFold({ folds: 4, shuffle: false });

it('gives the scores, choice and predictions of GridSearchCV', () => {
  const model = tuned(DEGREES, curve, { folds, metric: mse }).fit(x, y);
  expectClose(model.scores, expected.searchScores, 1e-8);
  expect(model.best).toBe(expected.searchBest);
  expectClose(model.predict(x), expected.searchPredictions, 1e-9);
});

it('takes the highest score where higher is better, and the earliest of a tie', () => {
  expect(tuned([1, 3], curve, { folds, metric: r2 }).fit(x, y).best).toBe(3);
  expect(tuned(['first', 'second'], () => curve(1)).fit(x, y).best).toBe('first');
});

it('writes out a grid', () => {
  const model = tuned({ degree: [1, 3], intercept: [true, false] }, ({ degree, intercept }) =>
    features.pipeline([features.polynomial({ degree })], linear.leastSquares({ intercept })),
  ).fit(
    x,
    y.map((value) => value + 100),
  );
  expect(model.candidates.map(({ degree, intercept }) => `${degree} ${intercept}`)).toEqual([
    '1 true',
    '1 false',
    '3 true',
    '3 false',
  ]);
  expect(model.best).toEqual({ degree: 3, intercept: true });
});

it('is too hopeful about pure noise, while cross-validating it is not', () => {
  const random = createRandom(3);
  const draw = (count: number) => Array.from({ length: count }, () => normal(random));
  const oneColumn = (j: number) => features.pipeline([features.columns([j])], linear.leastSquares());
  const search = tuned(
    Array.from({ length: 40 }, (_, j) => j),
    oneColumn,
    { metric: mse, folds: 3 },
  );
  let hoped = 0;
  let nested = 0;
  for (let trial = 0; trial < 10; trial++) {
    const [X, noise] = [draw(24).map(() => draw(40)), draw(24)];
    hoped += Math.min(...search.fit(X, noise).scores) / 10;
    nested += crossValidate(search, X, noise, { metric: mse, folds: 3 }).mean / 10;
  }
  // Nothing can predict unit noise with a squared error below 1.
  expect(hoped).toBeLessThan(0.95);
  expect(nested).toBeGreaterThan(1);
});

it('passes over a candidate that fails, and throws if all do', () => {
  const model = tuned([0, 1], (degree) => (degree ? curve(degree) : failing)).fit(x, y);
  expect(model).toMatchObject({ best: 1, errors: ['failing: no good', null], scores: [NaN, expect.any(Number)] });
  expect(() => tuned([1, 2], () => failing).fit(x, y)).toThrow('failing: no good');
});

it('passes its learners’ steps through, and an error from onProgress is no candidate’s failure', () => {
  const learner = tuned([2, 3], (steps) => stepping(steps), { folds: 2 });
  const losses = Array.from(learner.steps(x, y), ({ loss }) => 1 / loss);
  expect(losses).toEqual([1, 2, 2, 1, 2, 3, 3, 1, 2, 2, 1, 2, 3, 3, 1, 2, 2]);
  expect(() => learner.fit(x, y, { onProgress: failing.fit })).toThrow('failing: no good');
});

it('saves candidates that JSON or load would otherwise change', () => {
  const candidates = [{ kind: 'fooModel', function: 'f', depth: Infinity }, -0];
  const saved = JSON.parse(JSON.stringify(tuned(candidates, () => linear.leastSquares()).fit(x, y)));
  expect(load<TunedModel<unknown, unknown>>(saved, { tunedModel, ...linear }).candidates).toEqual(candidates);
});

it('refuses bad candidates before any fit', () => {
  expect(() => tuned([], curve)).toThrow(/one or more/);
  expect(() => tuned({ degree: 3 } as never, curve)).toThrow(/"degree" must be a list/);
  expect(() => tuned([1, -1], curve)).toThrow(/degree/);
  expect(() => tuned([1], () => 5 as never)).toThrow(/what make gives for 1 must be a learner/);
  const many = Array(100).fill(1);
  expect(() => tuned({ a: many, b: many, c: many }, () => curve(1))).toThrow(/more than 100000/);
});

it('gives its best model’s intervals', () => {
  const model = tuned([1, 2], (degree) => conformal(curve(degree), { level: 0.5 })).fit(x, y);
  expect(model.predictInterval([0.5])).toEqual(model.model.predictInterval([0.5]));
});

it('passes a pipeline’s column names on, for constraints by name in folds that lack a category', () => {
  const rows = Array.from({ length: 60 }, (_, i) => ({
    kind: i ? `k${i % 3}` : 'rare',
    size: i,
    y: i + 20 * Math.sin(i),
  }));
  const make = (monotone) =>
    features.pipeline(
      [features.encode()],
      tuned([5, 10], (rounds) => boosting({ rounds, monotone })),
    );
  expect(crossValidate(make({ size: 1 }), rows, 'y').mean).toBeGreaterThan(0);
  const rising = [
    ...make({ size: 1 })
      .fit(rows, 'y')
      .predict(rows.map(({ size }) => ({ kind: 'k1', size }))),
  ];
  expect(rising).toEqual([...rising].sort((a, b) => a - b));
  expect(() => make({ area: 1 }).fit(rows, 'y')).toThrow(/monotone has "area", but X has no such column/);
});
