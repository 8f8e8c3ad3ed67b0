import { expectClose } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { logSumExp, softargmax, softargmin } from '..';
import { forAll } from '../testing/matrices';

it('follows the formulas', () => {
  const logs = [1, 2, 5].map(Math.log);
  expectClose(softargmax(logs), [1 / 8, 2 / 8, 5 / 8], 1e-15);
  expectClose(softargmax(logs, 0.5), [1 / 30, 4 / 30, 25 / 30], 1e-15);
  expectClose(softargmin(logs), [10 / 17, 5 / 17, 2 / 17], 1e-15);
  expectClose(logSumExp(logs, 0.5), Math.log(30) / 2, 1e-15);
});

it('neither overflows nor loses small terms', () => {
  expectClose(softargmax([1000, 1000, -Infinity]), [0.5, 0.5, 0], 0);
  expectClose(softargmax([Infinity, 3]), [1, 0], 0);
  expectClose(softargmin([1e308, -1e308], 1e308), [1 / (1 + Math.E ** 2), 1 / (1 + Math.E ** -2)], 1e-15);
  expect(logSumExp([-1000, -1000])).toBe(-1000 + Math.LN2);
  expect(logSumExp([0, -100])).toBe(Math.exp(-100));
  expect([logSumExp([]), logSumExp([-Infinity]), logSumExp([1, Infinity])]).toEqual([-Infinity, -Infinity, Infinity]);
  expect(softargmax([])).toHaveLength(0);
});

it('gives weights that sum to 1, and a smooth maximum within T log n of the maximum', () => {
  const scores = fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), { minLength: 1 });
  forAll(fc.tuple(scores, fc.double({ min: 1e-300, max: 1e280, noNaN: true })), ([x, temperature]) => {
    for (const soft of [softargmax, softargmin])
      expect(soft(x, temperature).reduce((a, b) => a + b)).toBeCloseTo(1, 14);
    const peak = Math.max(...x);
    expect(logSumExp(x, temperature)).toBeGreaterThanOrEqual(peak);
    expect(logSumExp(x, temperature)).toBeLessThanOrEqual(peak + temperature * Math.log(x.length + 1));
  });
});

it('refuses what has no answer', () => {
  expect(() => softargmax([1, NaN])).toThrow('softargmax: x row 1 is NaN');
  expect(() => softargmin([Infinity])).toThrow('none has any weight');
  expect(() => softargmax([1], 0)).toThrow('temperature must be a finite number above 0');
  expect(() => logSumExp(3 as never)).toThrow(TypeError);
});
