import { expectClose } from '@predictors/conformance';
import { encode, pipeline, rbf, transformTarget } from '@predictors/features';
import { tuned } from '@predictors/selection';
import { describe, expect, it } from 'vitest';
import { intervals, leastSquares, linearModel, ridge, sensitivity, summary, terms, trend } from '../index';
import lm from './fixtures/lm.json';

const { rows, weights } = lm;
const at = rows.slice(0, 3);

function expectAsInR(model, expected, options = {}, toTargetScale = (y) => y) {
  const figures = summary(model, rows, 'price', options);
  for (const name of [
    'estimates',
    'standardErrors',
    't',
    'p',
    'r2',
    'adjustedR2',
    'residualDeviation',
    'degreesOfFreedom',
  ]) {
    const wanted = [expected[name]].flat();
    const got = typeof figures[name] === 'number' ? [figures[name]] : [...figures[name]];
    expectClose(
      got.map((value, j) => value / wanted[j]),
      wanted.map(() => 1),
      1e-9,
      name,
    );
  }
  const bands = intervals(model, rows, 'price', { at, level: 0.9, ...options });
  for (const name of ['confidence', 'prediction']) {
    expectClose(
      at.map((_, i) => [bands[name].low[i], bands[name].high[i]]),
      expected[name].flat().map(toTargetScale),
      1e-9,
      name,
    );
  }
  return figures;
}

describe('summary and intervals agree with R', () => {
  it('against the first level of each category', () => {
    const model = pipeline([encode()], leastSquares()).fit(rows, 'price', { weights });
    const figures = expectAsInR(model, lm.categories, { weights });
    expect(figures.names).toEqual(['(intercept)', 'area', 'district=north', 'district=south', 'heating=oil']);
    expect(String(figures)).toMatch(/^term +estimate +standard error +t +p\n\(intercept\) /);
    expect(String(figures)).toContain('Reference levels: district=east, heating=gas');
  });

  it('with every level of the first category when there is no intercept', () => {
    const model = pipeline([encode()], leastSquares({ intercept: false })).fit(rows, 'price');
    expect(expectAsInR(model, lm.throughOrigin).references).toEqual(['heating=gas']);
  });

  it('for a polynomial trend', () => {
    const model = trend({ degree: 2, x: 'area' }).fit(rows, 'price', { weights });
    expect(expectAsInR(model, lm.quadratic, { weights }).names).toEqual(['(intercept)', 'area', 'area^2']);
  });

  it('for a power curve, and so does its band', () => {
    const model = trend({ type: 'power', x: 'area' }).fit(rows, 'price');
    expectAsInR(model, lm.power, {}, Math.exp);
    for (const band of ['confidence', 'prediction'] as const) {
      const ends = model.curve({ from: at[0].area, to: at[1].area, points: 2, level: 0.9, band });
      expectClose(
        ends.map(({ low, high }) => [low, high]),
        lm.power[band].slice(0, 2).flat().map(Math.exp),
        1e-9,
      );
    }
  });
});

describe('where the formulas do not hold', () => {
  const X = rows.map(({ area }) => area);
  const y = rows.map(({ price }) => price);

  it('points to conformal', () => {
    expect(() => summary(ridge().fit(X, y), X, y)).toThrow(/not ridge; conformal/);
    expect(() => intervals(transformTarget('log', leastSquares()).fit(X, y), X, y)).toThrow(/conformal/);
  });

  it('refuses data that the model was not fitted to', () => {
    for (const learner of [leastSquares(), trend()]) {
      expect(() => summary(learner.fit(X, y, { weights }), X, y)).toThrow(/not fitted to this/);
      const calibrated = { model: learner.fit(X.slice(1), y.slice(1)), predictInterval() {} };
      expect(() => summary(calibrated, X, y)).toThrow('conformal() holds rows back');
    }
  });

  it('refuses a fit with no rows to spare', () => {
    expect(() => summary(leastSquares().fit([1, 2], [3, 5]), [1, 2], [3, 5])).toThrow(/2 rows leave nothing/);
  });

  it('names a dependent column', () => {
    const twice = X.map((x) => [x, 2 * x]);
    expect(summary(leastSquares().fit(twice, y), twice, y)).toMatchObject({
      names: ['(intercept)', 'x0'],
      dependent: ['x1'],
    });
  });

  it('accepts its own fit to timestamps', () => {
    const times = X.map((x) => 1.7e12 + x);
    const shifted = summary(leastSquares().fit(times, y), times, y);
    expectClose(shifted.t[1], summary(leastSquares().fit(X, y), X, y).t[1], 1e-9);
  });
});

describe('terms and sensitivity', () => {
  it('names coefficients through tuning and a pipeline', () => {
    const model = tuned([0.1, 1], (lambda) => pipeline([encode()], ridge({ lambda }))).fit(rows, 'price');
    const inner = model.model.model;
    expect(terms(model).slice(0, 3)).toEqual([
      { name: '(intercept)', coefficient: inner.intercept },
      { name: 'area', coefficient: inner.coefficients[0] },
      { name: 'district=east', coefficient: inner.coefficients[1] },
    ]);
  });

  it('lists each of several targets', () => {
    const listed = terms(linearModel({ coefficients: [[1, 2]], intercept: [3, 4] }));
    expect(listed.map(({ target, coefficient }) => [target, coefficient])).toEqual([
      [0, 3],
      [0, 1],
      [1, 4],
      [1, 2],
    ]);
  });

  it('gives the bound that a step along θ reaches', () => {
    const model = linearModel({ coefficients: [3, 4], intercept: 1 });
    expect(sensitivity(model)).toBe(5);
    expect(model.predictOne([0.6, 0.8]) - model.predictOne([0, 0])).toBeCloseTo(5, 12);
    expect(() => sensitivity(trend({ degree: 2 }).fit([1, 2, 3], [1, 4, 9]))).toThrow(/not linear/);
    expect(() => terms({})).toThrow(/must be a fitted linear model/);
  });
});

it('gives no interval where the training rows say nothing', () => {
  const groups = [1, 12, 2, 11, 3, 14].map((y, i) => ({ group: 'ab'[i % 2], y }));
  const model = pipeline([encode()], leastSquares()).fit(groups, 'y');
  expect(() => intervals(model, groups, 'y', { at: [{ group: 'a' }, { group: 'z' }] })).toThrow(
    'at row 1 has no interval',
  );
});

it('ignores what rows of weight 0 hold, behind a pipeline too', () => {
  const spoilt = [{ ...rows[0], area: 'unknown' }, ...rows];
  const options = { weights: [0, ...weights] };
  const model = pipeline([encode()], leastSquares()).fit(spoilt, 'price', options);
  expectClose(summary(model, spoilt, 'price', options).t, summary(model, rows, 'price', { weights }).t, 1e-9);
});

it('blames nearly dependent columns, not the data, and refuses a wide table at once', () => {
  const x = Array.from({ length: 200 }, (_, i) => Math.sin(i * i) ** 2);
  const y = x.map((value, i) => Math.sin(8 * value) + 0.1 * Math.sin(i ** 3));
  const bumps = pipeline([rbf({ sigma: 0.05 })], leastSquares()).fit(x, y);
  expect(() => summary(bumps, x, y)).toThrow('too nearly dependent');
  const wide = [1, 2, 3].map((i) => Array.from({ length: 20_000 }, (_, j) => Math.sin(i * j)));
  expect(() => summary(leastSquares().fit(wide, [1, 2, 4]), wide, [1, 2, 4])).toThrow('3 rows leave nothing');
});
