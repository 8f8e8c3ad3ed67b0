import { expectClose } from '@predictors/conformance';
import { createRandom, normal } from '@predictors/core';
import { expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { curve, spy } from '../fixtures/learners';
import { mse, selectByPenalty } from '../index';

const DEGREES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const random = createRandom(2);
const x = Array.from({ length: 60 }, () => 4 * random() - 2);
const cubic = x.map((value) => value ** 3 - 2 * value + 1);
const y = cubic.map((value) => value + 0.5 * normal(random));

it('finds the true degree, where training error takes the highest', () => {
  expect(selectByPenalty(DEGREES, curve, x, y, { penalty: ({ squaredError }) => squaredError }).best).toBe(8);
  expect(selectByPenalty(DEGREES, curve, x, y).best).toBe(3);
  const { best, scores, model } = selectByPenalty(DEGREES, curve, x, y, { penalty: 'degree' });
  expect(best).toBe(3);
  expectClose(
    scores,
    DEGREES.map((p) => (60 * mse(y, curve(p).fit(x, y).predict(x))) / 2 + p),
    1e-9,
  );
  expect(model.predict(x)).toEqual(curve(3).fit(x, y).predict(x));
});

it.each(['bic', 'aic'] as const)('gives the %s of statsmodels, up to a constant', (penalty) => {
  const { x, y, weights } = expected;
  const { scores } = selectByPenalty([1, 2, 3, 4, 5, 6], curve, x, y, { penalty, weights });
  const rises = (list: readonly number[]) => list.map((score) => score - list[0]);
  expectClose(rises(scores), rises(expected[penalty]), 1e-8);
});

it('chooses alike in any units, and for exact data', () => {
  for (const unit of [1e-100, 1e-6, 1e6, 1e100]) {
    expect(
      selectByPenalty(
        DEGREES,
        curve,
        x,
        y.map((value) => value * unit),
      ).best,
    ).toBe(3);
  }
  expect(selectByPenalty(DEGREES, curve, x, cubic).best).toBe(3);
  expect(
    selectByPenalty(
      DEGREES,
      curve,
      x,
      x.map(() => 0.1),
    ).best,
  ).toBe(0);
});

it('mostly takes degree 0 for noise, and never a curve through every point', () => {
  const noises = Array.from({ length: 100 }, () => x.map(() => normal(random)));
  // One more parameter wins when χ² exceeds ln 60, which is 4% of the time.
  expect(noises.filter((noise) => selectByPenalty(DEGREES, curve, x, noise).best === 0).length).toBeGreaterThan(85);
  expect(selectByPenalty([1, 3], curve, [1, 2, 3, 4], [1, 3, 2, 5]).scores[1]).toBe(Infinity);
});

it('says what a penalty needs', () => {
  expect(() => selectByPenalty([1], spy, x, y)).toThrow(/needs a model that shows its `parameters`/);
  expect(() => selectByPenalty(['a'], spy, x, y, { penalty: 'degree' })).toThrow(/each candidate/);
  expect(() => selectByPenalty([1], curve, x, y, { penalty: 'BIC' as never })).toThrow(/"bic"/);
  expect(() => selectByPenalty([1], curve, x, y, { penalty: () => NaN })).toThrow(/must give a number/);
});
