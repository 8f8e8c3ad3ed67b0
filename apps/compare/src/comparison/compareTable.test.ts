import { kFold, rmse } from '@predictors/selection';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  applyModel,
  type Comparison,
  type ComparisonProgress,
  columnImportances,
  compareTable,
  loadModel,
  readTable,
  refit,
  type Table,
} from '../index';
import { listCandidates } from './candidates';
import { type Problem, readProblem } from './problem';

const tableOf = (header: string, rows: number, cells: (i: number) => unknown[]) =>
  readTable(new TextEncoder().encode([header, ...Array.from({ length: rows }, (_, i) => cells(i).join())].join('\n')));
const day = (i: number) => new Date(Date.UTC(2020, 0, 1 + i)).toISOString().slice(0, 10);

describe('on dates, categories, gaps and identifiers', () => {
  const heard: ComparisonProgress[] = [];
  let table: Table;
  let comparison: Comparison;
  beforeAll(async () => {
    table = await tableOf('id,day,shop,rain,sales', 42, (i) => [
      `order-${i}x`,
      day(i),
      ['__proto__', 'mall'][i % 2],
      i % 10 ? (i * i) % 13 : '',
      100 + 20 * Math.sin((2 * Math.PI * i) / 7) + 3 * (i % 2) + Math.sin(i * i),
    ]);
    comparison = compareTable(table, 'sales', { onProgress: (progress) => heard.push(progress) });
  });

  it('finds the weekly cycle, and says what it did not use', () => {
    expect(comparison.table[0].r2).toBeGreaterThan(0.95);
    expect(comparison.leftOut).toEqual([]);
    expect(comparison.notes).toEqual([expect.stringContaining('"id" is not used')]);
    expect(columnImportances(comparison)[0].name).toBe('day');
  });

  it('scores the baseline with each fold’s own mean', () => {
    const { actual } = comparison;
    const expected = actual.slice();
    for (const { train, test } of kFold().split(actual)) {
      for (const row of test) expected[row] = train.reduce((sum, i) => sum + actual[i], 0) / train.length;
    }
    expect(comparison.table.find(({ name }) => name === 'mean')?.rmse).toBeCloseTo(rmse(actual, expected), 10);
  });

  it('reports progress that only rises, to 1', () => {
    const fractions = heard.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(heard.at(-1)).toMatchObject({ fraction: 1, table: comparison.table });
  });

  it('saves every predictor so that it predicts the same', () => {
    for (const score of comparison.table) {
      const model = refit(comparison, score);
      expect(applyModel(loadModel(JSON.stringify(model)), table), score.name).toEqual(applyModel(model, table));
    }
  });
});

it('gives a constant target to the mean', async () => {
  const { table } = compareTable(await tableOf('x,y', 6, (i) => [i, 0.1]), 'y');
  expect(table[0]).toMatchObject({ name: 'mean', rmse: 0, r2: 1 });
});

it('refuses a table with nothing to learn from', async () => {
  const read = async (rows: number, cells: (i: number) => unknown[]) =>
    readProblem(await tableOf('x,y', rows, cells), 'y');
  await expect(read(3, (i) => [i, i ? '' : 1])).rejects.toThrow(/2 or more rows/);
  await expect(read(30, (i) => [`name${i}x`, i])).rejects.toThrow(/no column of numbers/);
});

it('leaves out what is too slow, but never boosting, nor forest below 100,000 rows', () => {
  const kept = (rows: number, cols: number) =>
    listCandidates({ X: { rows, cols, data: new Float64Array() }, encoding: { schema: [] } } as unknown as Problem)
      .filter(({ affordable }) => affordable)
      .map(({ name }) => name);
  expect(kept(500, 8)).toContain('kernelRidge');
  expect(kept(20_640, 13)).not.toContain('kernelRidge');
  expect(kept(20_640, 13)).toEqual(expect.arrayContaining(['ridge', 'knn', 'tree', 'forest', 'boosting', 'mlp']));
  expect(kept(99_999, 1000)).toEqual(expect.arrayContaining(['mean', 'forest', 'boosting']));
  expect(kept(5_000_000, 20)).toContain('boosting');
  expect(kept(5_000_000, 20)).not.toContain('forest');
});

it('predicts within reason for a row far out in a long tail', async () => {
  const houses = await tableOf('town,area,price', 60, (i) => {
    const town = Math.round(1e6 / (1 + ((7 * i) % 60)) ** 1.5);
    return [town, i % 10, 50 + (i % 10) + Math.log(town) + Math.sin(i * i)];
  });
  const comparison = compareTable(houses, 'price');
  for (const name of ['quadratic ridge', 'localLinear', 'loess', 'kernelRidge', 'mlp']) {
    const model = refit(
      comparison,
      comparison.table.find((score) => score.name === name),
    );
    const predicted = loadModel(JSON.stringify(model)).predictOne({ town: 1e7, area: 5 });
    expect(Math.abs(predicted - (55 + Math.log(1e7))), name).toBeLessThan(5);
  }
});
