import { friedman } from '@predictors/conformance';
import { expect, it } from 'vitest';
import { curveFit, huber, leastAbsolute, minimax, quantile, regression, tukey } from '../index';

const { X: plain, y } = friedman(40, 2);
const X = plain.map(([a, b]) => [a, b, a + b, 7]);

it.each([huber, leastAbsolute, minimax, quantile, regression, tukey])('%o counts its free parameters', (make) => {
  expect(make().fit(X, y).parameters).toBe(3);
});

it('counts a curve’s parameters, and claims no count under a penalty', () => {
  expect(curveFit({ curve: ([x]: number[], [a, b]) => a * x + b, initial: [1, 1] }).fit(X, y).parameters).toBe(2);
  expect(regression({ lambda: 1 }).fit(X, y).parameters).toBeUndefined();
});
