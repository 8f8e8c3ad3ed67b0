import { describeShared, friedman, readSharedCsv } from '@predictors/conformance';
import { createRandom, normal } from '@predictors/core';
import * as features from '@predictors/features';
import * as linear from '@predictors/linear';
import { tree } from '@predictors/trees';
import { expect, it } from 'vitest';
import { spy } from '../fixtures/learners';
import {
  type ConformalModel,
  conformal,
  conformalModel,
  type Interval,
  load,
  type Model,
  trainTestSplit,
} from '../index';

const { leastSquares } = linear;
const random = createRandom(4);

function coverage({ low, high }: Interval, y: ArrayLike<number>): number {
  return low.filter((bound, i) => bound <= y[i] && y[i] <= high[i]).length / y.length;
}

/** A line whose noise grows with x. */
function fan(rows: number) {
  const x = Array.from({ length: rows }, random);
  return { x, y: x.map((value) => 2 * value + (0.1 + value) * normal(random)) };
}

it('takes the ⌈(m + 1)·level⌉-th smallest error of the rows that were not fitted', () => {
  const learner = spy();
  const y = Array.from({ length: 80 }, (_, i) => i);
  const { margins } = conformal(learner, { level: 0.8 }).fit(y, y);
  const held = y.filter((value) => !learner.fits[0].y.includes(value));
  expect([held.length, margins[0]]).toEqual([20, held[17 - 1]]);
});

it('covers at its level on average, from the fewest rows', () => {
  let covered = 0;
  for (let trial = 0; trial < 600; trial++) {
    const [seen, unseen] = [fan(18), fan(50)];
    covered += coverage(conformal(leastSquares()).fit(seen.x, seen.y).predictInterval(unseen.x), unseen.y) / 600;
  }
  // Three standard errors. With nine errors the coverage is exactly 0.9 in expectation.
  expect(Math.abs(covered - 0.9)).toBeLessThan(0.012);
});

it('covers around a learner that fits its own rows exactly', () => {
  const [seen, unseen] = [friedman(2000, 5, 1), friedman(2000, 5, 2)];
  for (const scale of [undefined, leastSquares()]) {
    const model = conformal(tree({ minLeafSize: 1 }), { scale }).fit(seen.X, seen.y);
    expect(coverage(model.predictInterval(unseen.X), unseen.y)).toBeCloseTo(0.9, 1);
  }
});

it('with a scale, covers both where noise is small and where it is large, also once saved', () => {
  const { x, y } = fan(4000);
  const unseen = fan(20_000);
  const within = (model: ConformalModel<Model>, from: number) => {
    const near = (_: number, i: number) => unseen.x[i] > from && unseen.x[i] < from + 0.2;
    return coverage(model.predictInterval(unseen.x.filter(near)), unseen.y.filter(near));
  };
  expect(within(conformal(leastSquares()).fit(x, y), 0.8)).toBeLessThan(0.8);
  const scaled = conformal(leastSquares(), { scale: leastSquares() }).fit(x, y);
  for (const from of [0, 0.8]) expect(within(scaled, from)).toBeCloseTo(0.9, 1);
  const loaded = load<typeof scaled>(JSON.parse(JSON.stringify(scaled)), { conformalModel, ...linear });
  expect(loaded.predictInterval(x)).toEqual(scaled.predictInterval(x));
  const { low, high } = scaled.predictInterval([-100]);
  expect(low[0]).toBeLessThan(high[0]);
});

it('gives each target its own margin', () => {
  const { x, y } = fan(100);
  const model = conformal(leastSquares()).fit(
    x,
    y.map((value) => [value, 100 * value]),
  );
  expect(model.margins[1] / model.margins[0]).toBeCloseTo(100, 8);
  expect(model.predictInterval([0, 1, 2]).low).toMatchObject({ rows: 3, cols: 2 });
});

it.each([{ level: 0.9 }, { level: 0.99 }, { level: 0.95, calibration: 0.3 }, { level: 0.5, scale: leastSquares() }])(
  'says how many rows it needs for %o, and fits with that many',
  (options) => {
    const fit = (rows: number) => () => conformal(leastSquares(), options).fit(fan(rows).x, fan(rows).y);
    let needed = 0;
    try {
      fit(2)();
    } catch (error) {
      needed = Number(/needs at least (\d+) rows/.exec(String(error))?.[1]);
    }
    expect(fit(needed - 1)).toThrow(`needs at least ${needed} rows`);
    expect(fit(needed)().margins[0]).toBeGreaterThan(0);
  },
);

describeShared('on real tables', () => {
  it.each([
    ['concrete.csv', 'compressive_strength'],
    ['diabetes.csv', 'progression'],
    ['engel.csv', 'foodexp'],
  ])('covers 90%% of %s', (file, target) => {
    const records = readSharedCsv(file);
    const learner = features.pipeline([features.encode()], leastSquares());
    for (const scale of [undefined, learner]) {
      let covered = 0;
      for (let seed = 0; seed < 20; seed++) {
        const { train, test } = trainTestSplit(records, target, { seed });
        covered += coverage(conformal(learner, { scale }).fit(train.X, train.y).predictInterval(test.X), test.y) / 20;
      }
      expect(Math.abs(covered - 0.905)).toBeLessThan(0.035);
    }
  });
});
