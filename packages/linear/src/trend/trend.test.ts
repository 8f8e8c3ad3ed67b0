import { expectClose } from '@predictors/conformance';
import { describe, expect, it } from 'vitest';
import { load, trend, trendModel } from '../index';

const xs = [1, 2, 3, 5, 8];

describe.each([
  ['polynomial', (x) => 2 * x - 3, 'y = 2·x - 3'],
  ['exponential', (x) => 2 * Math.exp(0.5 * x), 'y = 2·e^(0.5·x)'],
  ['logarithmic', (x) => 4 + 3 * Math.log(x), 'y = 3·ln(x) + 4'],
  ['power', (x) => 2 * x ** 1.5, 'y = 2·x^1.5'],
] as const)('%s', (type, curve, equation) => {
  it('recovers an exact curve and writes its equation', () => {
    const model = trend({ type }).fit(xs, xs.map(curve));
    expectClose(model.predictOne(13) / curve(13), 1, 1e-13);
    expectClose(model.r2, 1, 1e-14);
    expect(model.equation()).toBe(equation);
  });
});

it('gives the textbook slope, intercept and R² of a line', () => {
  // Sxx = 10, Sxy = 6 and Syy = 6 about the means (3, 4).
  const model = trend().fit([1, 2, 3, 4, 5], [2, 4, 5, 4, 5]);
  expectClose([model.coefficients[0], model.intercept, model.r2], [0.6, 2.2, 0.6], 1e-15);
});

it('reads Dates, Temporal dates, ISO text and records alike, and skips gaps', () => {
  const days = ['2024-01-01', '2024-01-02', '2024-01-04', null, '2024-01-09', '2024-01-10'];
  const sales = [1, 3, 7, 100, NaN, 19];
  const records = days.map((day, i) => ({ day, sales: sales[i] }));
  for (const model of [
    trend().fit(days, sales),
    trend().fit(
      days.map((day) => day && new Date(day)),
      sales,
    ),
    trend().fit(
      days.map((day) => day && Temporal.PlainDate.from(day)),
      sales,
    ),
    trend({ x: 'day' }).fit(records, 'sales'),
  ]) {
    expect(model.skipped).toBe(2);
    for (const day of ['2024-01-21', new Temporal.PlainDate(2024, 1, 21)])
      expectClose(model.predictOne(day), 41, 1e-12);
    const points = load(JSON.parse(JSON.stringify(model)), { trendModel }).curve({ points: 10 });
    expect(points.map(({ x }) => x.getUTCDate())).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expectClose(
      points.map(({ y }) => y),
      [1, 3, 5, 7, 9, 11, 13, 15, 17, 19],
      1e-12,
    );
  }
});

it.each([
  [1990, 1, 3],
  [1.7e12, 6e4, 3],
  [0, 1e-9, 2],
])('writes an equation that draws the curve from %d by %d', (start, step, degree) => {
  const x = Array.from({ length: 30 }, (_, i) => start + i * step);
  const model = trend({ degree }).fit(
    x,
    x.map((_, i) => 10 * Math.sin(i / 7)),
  );
  const code = model.equation().slice(4).replaceAll('·', '*').replaceAll('^', '**');
  expectClose(x.map(new Function('x', `return ${code}`)), model.predict(x), 0.1);
});

it('lowers the degree to what the distinct x determine, and then has no band', () => {
  const model = trend({ degree: 4 }).fit([1, 3], [2, 6]);
  expectClose([model.intercept, ...model.coefficients], [0, 2, 0, 0, 0], 1e-14);
  expect(model.curve({ points: 2 })).toEqual([
    { x: 1, y: 2 },
    { x: 3, y: 6 },
  ]);
  expect(trend().fit([5, 5, 5], [1, 2, 6]).predictOne(9)).toBe(3);
});

it('names the row of a value outside the domain', () => {
  expect(() => trend({ type: 'exponential' }).fit([1, 2, 3], [1, 0, 3])).toThrow(
    /y row 1 is 0, but type "exponential"/,
  );
  expect(() => trend({ type: 'power' }).fit([1, 2, -3], [1, 2, 3])).toThrow(/X row 2 is -3/);
  expect(() => trend().fit(['2024-01-01', 'soon'], [1, 2])).toThrow(/X row 1, column 0 is "soon"/);
  expect(() => trend().fit([], [])).toThrow(/no rows/);
});

it('skips blank text and invalid dates, and reads big integers', () => {
  expect(trend().fit([new Date(0), new Date(NaN), new Date(5)], [1, 2, 3]).skipped).toBe(1);
  expect(trend().fit(['1', ' ', '3', '4'], [2, 4, null, 8]).equation()).toBe('y = 2·x');
  expect(trend().fit([1n, 2n], [3n, 6n]).equation()).toBe('y = 3·x');
});

it('does not take a date for a year, or a year for a date', () => {
  const byYear = trend().fit([2020, 2021], [1, 2]);
  expect(() => byYear.predictOne(new Date('2023-01-01'))).toThrow('is a Date, not a number, as in training');
  const byDate = trend().fit(['2020-01-01', '2020-01-02'], [1, 2]);
  expect(() => byDate.curve({ to: '2025' })).toThrow('is "2025", not an ISO date');
  expectClose(byDate.predict(['2020-01-03', Date.UTC(2020, 0, 4)]), [3, 4], 1e-12);
});

it('neither fits nor writes rounding error', () => {
  expect(trend({ degree: 2 }).fit([1, 2, 3, 4], [0.1, 0.2, 0.3, 0.4]).equation()).toBe('y = 0.1·x');
  expect(
    trend()
      .fit([0.3, 0.1 + 0.2], [1, 2])
      .predictOne(1),
  ).toBe(1.5);
  expect(trend().fit([1, 2], [1234567, 1234567]).equation()).toBe('y = 1234567');
});
