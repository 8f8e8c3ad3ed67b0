import { expectClose, flat } from '@predictors/conformance';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dropMissing, impute, standardize } from '../index';

describe('standardize', () => {
  it.each([
    [1, 0],
    [1, 1.7e12],
    [1e200, 0],
    [1e-200, 0],
  ])('divides by the population deviation at scale %d, offset %d', (scale, offset) => {
    const X = [2, 4, 4, 4, 5, 5, 7, 9].map((x) => offset + scale * x);
    expectClose(standardize().fit(X).transform(X), [-1.5, -0.5, -0.5, -0.5, 0, 0, 1, 2], 1e-14);
  });

  it('makes a column that was constant 0, whatever it holds later', () => {
    expect(flat(standardize().fit(Array(300).fill(0.1)).transform([0.1, 7]))).toEqual([0, 0]);
  });

  it('keeps its digits when the first value is far out', () => {
    const weights = [1e-20, 1, 1];
    expectClose(standardize().fit([1e9, -1, 1], undefined, { weights }).deviations, Math.sqrt(1.005), 1e-14);
  });

  it('weighs every row of a long table', () => {
    const X = Array.from({ length: 1000 }, (_, i) => [i + 1, -1]);
    const { means, deviations } = standardize().fit(X, undefined, { weights: X.map(([x]) => x) });
    expectClose([...means, ...deviations], [2001 / 3, -1, Math.sqrt((999 * 1002) / 18), 0], 1e-10);
  });
});

describe('impute', () => {
  const X = [
    [NaN, 1, null],
    [1, 2, undefined],
    [2, 3, NaN],
    [9, 4, NaN],
  ] as number[][];

  it('fills with the mean, the median or a number, and an empty column with 0', () => {
    expectClose(impute().fit(X).transformOne([NaN, NaN, NaN]), [4, 2.5, 0], 1e-15);
    expectClose(impute().fit(X, undefined, { weights: [1, 6, 1, 1] }).fills, [17 / 8, 20 / 9, 0], 1e-15);
    expect(flat(impute({ fill: 'median' }).fit(X).fills)).toEqual([2, 2.5, 0]);
    expect(flat(impute({ fill: -1 }).fit(X).transformOne([NaN, 5, NaN]))).toEqual([-1, 5, -1]);
  });

  it('marks gaps in the columns that had any', () => {
    const fitted = impute({ fill: 0, indicators: true }).fit(X);
    expect(fitted.names).toEqual(['x0', 'x1', 'x2', 'missing(x0)', 'missing(x2)']);
    expect(flat(fitted.transformOne([NaN, NaN, 3]))).toEqual([0, 0, 3, 1, 0]);
  });

  it('takes the median of rows repeated by their weights, in any unit of weight', () => {
    const rows = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 4 })), { minLength: 1 });
    const property = fc.property(rows, fc.constantFrom(1, 0.1), (pairs, unit) => {
      const sorted = pairs.flatMap(([x, count]) => Array(count).fill(x)).sort((a, b) => a - b);
      const weights = pairs.map(([, count]) => count * unit);
      const { fills } = impute({ fill: 'median' }).fit(
        pairs.map(([x]) => x),
        undefined,
        { weights },
      );
      expectClose(fills, (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2, 0);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });
});

describe('dropMissing', () => {
  it('keeps the complete rows, in their form', () => {
    expect(
      dropMissing(
        [
          [1, 2],
          [NaN, 3],
          [4, null],
          [5, 6],
          [7, 8],
        ],
        [1, 2, 3, undefined, 5],
      ),
    ).toEqual({
      X: [
        [1, 2],
        [7, 8],
      ],
      y: [1, 5],
      rows: [0, 4],
    });
    const { X, y } = dropMissing({ rows: 2, cols: 2, data: Float64Array.of(1, NaN, 3, 4) }, Float32Array.of(1, 2));
    expect([X, y]).toEqual([{ rows: 1, cols: 2, data: Float64Array.of(3, 4) }, Float32Array.of(2)]);
  });

  it('finds blank text, invalid dates and absent fields in records', () => {
    const records = [{ a: 1, y: 1 }, { a: ' ', y: 2 }, { y: 3 }, { a: new Date(NaN), y: 4 }, { a: 0, y: '' }];
    expect(dropMissing(records, 'y')).toEqual({ X: [records[0]], y: 'y', rows: [0] });
    expect(dropMissing(records, 'y', { columns: [] }).rows).toEqual([0, 1, 2, 3]);
    expect(() => dropMissing(records, 'y', { columns: ['b'] })).toThrow(/"b"/);
    expect(() => dropMissing(records, [1])).toThrow(/5 rows but y has 1/);
  });
});

it('drops rows with a given spelling of a gap, and keeps infinities', () => {
  const records = [
    { a: '1', y: 'NA' },
    { a: -999, y: '2' },
    { a: '3', y: '4' },
  ];
  expect(dropMissing(records, 'y', { missing: ['NA', '-999'] }).rows).toEqual([2]);
  const X = { rows: 3, cols: 3, data: Float64Array.of(Infinity, -Infinity, 0, 1, 2, NaN, -999, 1, 1) };
  expect(dropMissing(X).rows).toEqual([0, 2]);
  expect(dropMissing(X, undefined, { missing: ['-999'] }).rows).toEqual([0]);
});
