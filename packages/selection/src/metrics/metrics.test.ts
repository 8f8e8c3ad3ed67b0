import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { type MetricOptions, mae, maxError, mse, pinball, r2, rmse, type Table } from '../index';

const upper = (y: Table, predicted: Table, options?: MetricOptions) => pinball(y, predicted, { ...options, q: 0.8 });

describe.each(Object.entries({ mse, rmse, mae, maxError, r2, pinball: upper }))('%s', (name, metric) => {
  const { Y, P, weights, plain, weighted } = expected;

  it('agrees with scikit-learn on two targets, with weights and without', () => {
    expect(metric(Y, P)).toBeCloseTo(plain[name], 12);
    expect(metric(Y, P, { weights })).toBeCloseTo(weighted[name], 12);
  });

  it('scores many copies of the rows as it scores one', () => {
    const copies = (rows: number[][]) => Array(100).fill(rows).flat();
    expect(metric(copies(Y), copies(P))).toBeCloseTo(plain[name], 12);
  });

  it('ignores a row of weight 0, whatever it holds', () => {
    expect(metric([NaN, 1, 2, 4], [Infinity, 2, 2, 1], { weights: [0, 1, 1, 1] })).toBe(metric([1, 2, 4], [2, 2, 1]));
  });

  it('names what is wrong with its input', () => {
    expect(() => metric([1, 2], [1])).toThrow(`${name}: y is 2 × 1 but predicted is 1 × 1`);
    expect(() => metric([], [])).toThrow(/empty/);
    expect(() => metric([1, NaN], [1, 2])).toThrow(/y row 1, column 0 is NaN/);
    expect(() => metric([1, 2], [Infinity, 2])).toThrow(/predicted row 0, column 0 is Infinity/);
    expect(() => metric([1e308, 2], [-1e308, 2])).toThrow(/largest number/);
    expect(() => metric([1, 2], [1, 2], { weight: [] } as never)).toThrow(/"weight"/);
  });
});

it('knows which direction is better', () => {
  expect([mse, rmse, mae, maxError, pinball].map(({ better }) => better)).toEqual(Array(5).fill('lower'));
  expect(r2.better).toBe('higher');
});

it('follows the units of y, where the squares would overflow or vanish', () => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -99, max: 99 })), {
    minLength: 2,
  });
  const property = fc.property(pairs, fc.integer({ min: -1000, max: 1000 }), (rows, exponent) => {
    const at = (unit: number) => [rows.map(([y]) => y * unit), rows.map(([, p]) => p * unit)] as const;
    expect(rmse(...at(2 ** exponent)) / 2 ** exponent).toBeCloseTo(rmse(...at(1)), 10);
    expect(r2(...at(2 ** exponent))).toBeCloseTo(r2(...at(1)), 8);
  });
  fc.assert(property, { seed: 1 });
});

it('gives r2 a meaning for a constant y, a large offset, and none for one row', () => {
  expect(r2([0.1, 0.1, 0.1], [0.1, 0.1, 0.1])).toBe(1);
  expect(r2([0.1, 0.1, 0.1], [0.1, 0.2, 0.1])).toBe(0);
  expect(r2([1e15, 1e15 + 2, 1e15 + 4], [1e15, 1e15 + 2, 1e15 + 2])).toBeCloseTo(0.5, 12);
  expect(() => r2([1], [1])).toThrow(/2 or more rows/);
});
