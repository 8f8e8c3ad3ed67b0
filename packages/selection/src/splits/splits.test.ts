import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { type Fold, groupKFold, kFold, leaveOneOut, timeSeriesSplit, trainTestSplit } from '../index';

const range = (count: number) => Array.from({ length: count }, (_, i) => i);
const lists = (folds: readonly Fold<Int32Array>[]) => folds.map(({ train, test }) => [[...train], [...test]]);

function expectPartition(folds: readonly Fold<Int32Array>[], count: number): void {
  expect(folds.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual(range(count));
  for (const { train, test } of folds) expect([...train]).toEqual(range(count).filter((row) => !test.includes(row)));
}

describe('kFold', () => {
  it('tests every row once, in folds of like size', () => {
    const property = fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(40), fc.nat(), (folds, more, seed) => {
      const split = kFold({ folds, seed }).split(range(folds + more));
      expectPartition(split, folds + more);
      const sizes = split.map(({ test }) => test.length);
      expect([sizes.length, Math.max(...sizes) - Math.min(...sizes) <= 1]).toEqual([folds, true]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('shuffles by its seed, unless told not to', () => {
    const from = (options?: object) => lists(kFold(options).split(range(20)));
    expect(from()).toEqual(from());
    expect(from({ seed: 2 })).not.toEqual(from());
    expect(from({ shuffle: false })[1][1]).toEqual([4, 5, 6, 7]);
    expect(from()[1][1]).not.toEqual([4, 5, 6, 7]);
  });

  it('makes do with few rows, unless the count was given', () => {
    expect(kFold().split(range(3))).toHaveLength(3);
    expect(() => kFold({ folds: 5 }).split(range(3))).toThrow('kFold: needs at least 5 rows for 5 folds, but has 3');
    expect(() => kFold({ folds: 1 })).toThrow(/folds/);
  });
});

it('leaveOneOut tests each row alone', () => {
  expectPartition(leaveOneOut().split(range(6)), 6);
  expect(leaveOneOut().split(range(20_000))).toHaveLength(20_000);
  expect(() => leaveOneOut().split([1])).toThrow(/at least 2 rows/);
});

describe('groupKFold', () => {
  it('never has a group on both sides', () => {
    const labels = fc.array(fc.constantFrom('a', 'b', 'c', '__proto__', 1, '1'), { maxLength: 40 });
    const property = fc.property(labels, (more) => {
      const groups = ['a', 'b', 'c', ...more];
      const folds = groupKFold({ groups, folds: 3 }).split(groups);
      expectPartition(folds, groups.length);
      for (const { train, test } of folds) {
        expect(test.length).toBeGreaterThan(0);
        expect(train.some((a) => test.some((b) => groups[a] === groups[b]))).toBe(false);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('balances the folds, with groups from a list, a column or a function', () => {
    const days = [1, 2, 3, 3, 3, 3, 4, 4];
    const records = days.map((day) => ({ day: new Date(day) }));
    const byList = lists(groupKFold({ groups: days, folds: 2 }).split(records));
    expect(byList.map(([, test]) => test)).toEqual([
      [2, 3, 4, 5],
      [0, 1, 6, 7],
    ]);
    expect(lists(groupKFold({ groups: 'day', folds: 2 }).split(records))).toEqual(byList);
    const dates = days.map((day) => new Temporal.PlainDate(2024, 1, day));
    expect(lists(groupKFold({ groups: dates, folds: 2 }).split(records))).toEqual(byList);
    const matrix = { rows: 8, cols: 1, data: Float64Array.from(days) };
    expect(lists(groupKFold({ groups: (row: Float64Array) => row[0], folds: 2 }).split(matrix))).toEqual(byList);
  });

  it('refuses groups that cannot keep rows together', () => {
    expect(() => groupKFold({ groups: [1, 2] }).split(range(3))).toThrow(/2 entries but X has 3 rows/);
    expect(() => groupKFold({ groups: [1, 1, 1] }).split(range(3))).toThrow(/2 groups/);
    expect(() => groupKFold({ groups: [1, null, 2] }).split(range(3))).toThrow(/row 1 is null/);
    expect(() => groupKFold({ groups: 'site' }).split([{ a: 1 }, { a: 2 }])).toThrow(/row 0 is undefined/);
    expect(() => groupKFold({ groups: (x: number) => [x, 1] }).split(range(3))).toThrow(/row 0 is a list/);
    expect(() => groupKFold({} as never)).toThrow(TypeError);
  });
});

it('timeSeriesSplit gives the folds of scikit-learn, and says how many rows it needs', () => {
  expect(lists(timeSeriesSplit({ folds: 3, gap: 2, maxTrainSize: 9 }).split(expected.x))).toEqual(expected.timeSeries);
  expect(() => timeSeriesSplit({ folds: 3, testSize: 4 }).split(range(12))).toThrow(/at least 13 rows/);
});

describe('trainTestSplit', () => {
  it('keeps X, y and the weights together, each in its form', () => {
    const X = range(100).map((i) => [i, -i]);
    const { train, test } = trainTestSplit(X, range(100), { testSize: 0.07, weights: range(100).map((i) => i + 1) });
    expect([train.y.length, test.y.length]).toEqual([93, 7]);
    expect([...train.rows, ...test.rows].sort((a, b) => a - b)).toEqual(range(100));
    for (const { X: rows, y, weights } of [train, test]) {
      expect(rows.map(([i]) => i)).toEqual(y);
      expect(weights).toEqual(Float64Array.from(y, (i) => i + 1));
    }
  });

  it('takes a named target out, and tests on the last rows without shuffling', () => {
    const records = range(5).map((x) => ({ x, price: `${2 * x}` }));
    const { test } = trainTestSplit(records, 'price', { testSize: 2, shuffle: false });
    expect(test).toMatchObject({ X: [{ x: 3 }, { x: 4 }], y: Float64Array.of(6, 8) });
    expect(test.X[0]).not.toHaveProperty('price');
  });

  it('refuses to leave nothing to train on', () => {
    expect(() => trainTestSplit(range(5), range(5), { testSize: 5 })).toThrow(/at least 6 rows/);
    expect(() => trainTestSplit(range(5), range(5), { testSize: 1.5 })).toThrow(/testSize/);
  });
});
