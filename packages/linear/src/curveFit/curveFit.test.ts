import { expectClose, friedman } from '@predictors/conformance';
import { load } from '@predictors/core';
import { expect, it } from 'vitest';
import { leastSquares } from '../leastSquares';
import { curveFit } from './curveFit';
import { type Curve, curveModel } from './curveModel';

const decay: Curve = (x, [a, k, floor]) => a * Math.exp(-k * x) + floor;
const peak: Curve = (x, [a, center, width]) => a * Math.exp(-(((x - center) / width) ** 2));
const grid = (from: number, to: number) => Array.from({ length: 30 }, (_, i) => from + ((to - from) * i) / 29);

it.each<[string, Curve, number[], number[], number[]]>([
  ['a decay', decay, [5, 0.3, 2], [1, 1, 0], grid(0, 10)],
  ['a decay in nanoseconds, from no amplitude', decay, [5, 1e-9, 2], [0, 3e-9, 0], grid(0, 4e9)],
  ['a peak at a timestamp', peak, [5, 1.7e12 + 4e4, 1e4], [1, 1.7e12 + 5e4, 2e4], grid(1.7e12, 1.7e12 + 1e5)],
  ['a huge line from 0', (x, [a, b]) => a * x + b, [3e12, 1e13], [0, 0], grid(0, 10)],
  ['a root, whose steps leave its domain', (x, [a, b]) => a * Math.sqrt(b - x), [2, 10.01], [1, 20], grid(0, 10)],
  [
    'a narrow curved valley',
    (x, [a, b, c]) => a * Math.exp(b / (x + c)),
    [0.0056, 6181, 345],
    [0.02, 4000, 250],
    grid(50, 125),
  ],
])('recovers %s', (_, curve, theta, initial, x) => {
  const y = x.map((t) => curve(t, theta));
  const model = curveFit({ curve, initial }).fit(x, y);
  expect(model.converged).toBe(true);
  expectClose(
    model.theta.map((value, j) => value / theta[j]),
    theta.map(() => 1),
    1e-8,
  );
});

it('is weighted least squares for a plane, whose x is a row', () => {
  const { X, y } = friedman(700, 2);
  const weights = y.map((_, i) => 1 + (i % 5));
  const { coefficients, intercept } = leastSquares().fit(X, y, { weights });
  const learner = curveFit({ curve: ([u, v]: number[], [a, b, c]) => a * u + b * v + c, initial: [0, 0, 0] });
  expectClose(learner.fit(X, y, { weights }).theta, [...coefficients, intercept], 1e-6);
});

it('does not claim to have converged when out of steps, or on a plateau', () => {
  const x = grid(0, 10);
  const y = x.map((t) => peak(t, [5, 4, 1]));
  expect(curveFit({ curve: peak, initial: [1, 5, 2], maxSteps: 2 }).fit(x, y).converged).toBe(false);
  expect(curveFit({ curve: peak, initial: [1, 500, 1] }).fit(x, y).converged).toBe(false);
});

it('saves the curve by its name, or by a given one', () => {
  const x = grid(0, 10);
  const y = x.map((t) => decay(t, [5, 0.3, 2]));
  const saved = (name?: string) =>
    JSON.parse(JSON.stringify(curveFit({ curve: decay, initial: [1, 1, 0], name }).fit(x, y)));
  expectClose(load(saved(), { curveModel, decay }).predict(x), y, 1e-9);
  expect(() => load(saved('cooling'), { curveModel, decay })).toThrow(/lacks "cooling"/);
});

it('names the row where the curve gives no number', () => {
  const log: Curve = (x, [a]) => a * Math.log(x);
  expect(() => curveFit({ curve: log, initial: [1] }).fit([1, -1], [0, 0])).toThrow(
    /gives NaN at X row 1; check initial/,
  );
  expect(() => curveModel({ curve: log, name: 'log', theta: [1], inputs: 1 }).predict([1, 0])).toThrow(
    /-Infinity at X row 1/,
  );
  expect(() => curveFit({ initial: [1] } as never)).toThrow(/curve must be a function/);
  expect(() => curveFit({ curve: log, initial: [NaN] })).toThrow(/initial\[0\]/);
});
