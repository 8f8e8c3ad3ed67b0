import { bothWays, describeShared, expectClose, friedman, readSharedCsv } from '@predictors/conformance';
import { createRandom, normal } from '@predictors/core';
import { solve } from '@predictors/linalg';
import { expect, it } from 'vitest';
import { kernelRidge } from './kernelRidge';
import { kernelRidgeModel } from './kernelRidgeModel';
import { solveKernel } from './solveKernel';

const bump = (a: number[], b: number[], sigma: number) =>
  Math.exp(-a.reduce((sum, x, j) => sum + (x - b[j]) ** 2, 0) / (2 * sigma ** 2));
const system = (X: number[][], weights: number[]) =>
  X.map((a, i) => X.map((b, k) => bump(a, b, 0.6) + (i === k ? 0.2 / weights[i] : 0)));
const rmse = (a: ArrayLike<number>, b: number[]) =>
  Math.sqrt(b.reduce((sum, x, i) => sum + (x - a[i]) ** 2, 0) / b.length);

bothWays('solves (K + λW⁻¹)α = y − ȳ at every size', () => {
  for (const rows of [1, 2, 7, 16, 17, 70]) {
    const { X, y } = friedman(rows, 3);
    const weights = y.map((_, i) => 1 + (i % 3));
    const mean = y.reduce((sum, value, i) => sum + weights[i] * value, 0) / weights.reduce((sum, w) => sum + w);
    const alpha = solve(
      system(X, weights),
      y.map((value) => value - mean),
    );
    const query = friedman(5, 3, 2).X;
    const expected = query.map((x) => X.reduce((sum, center, i) => sum + alpha[i] * bump(x, center, 0.6), mean));
    expectClose(kernelRidge({ sigma: 0.6, lambda: 0.2 }).fit(X, y, { weights }).predict(query), expected, 1e-11);
  }
});

bothWays('has leave-one-out residuals equal to those of refitting', () => {
  const { X, y } = friedman(70, 2);
  const weights = y.map((_, i) => 1 + (i % 3));
  const matrix = (data: number[]) => ({ rows: 70, cols: data.length / 70, data: new Float64Array(data) });
  const diagonal = new Float64Array(70);
  const alpha = solveKernel(
    { X: matrix(X.flat()), Y: matrix(y), weights: new Float64Array(weights) },
    0.6,
    0.2,
    diagonal,
  ) as Float64Array;
  for (const i of [0, 33, 69]) {
    const rest = X.toSpliced(i, 1);
    const refitted = solve(system(rest, weights.toSpliced(i, 1)), y.toSpliced(i, 1));
    expectClose(
      alpha[i] / diagonal[i],
      rest.reduce((r, center, k) => r - refitted[k] * bump(X[i], center, 0.6), y[i]),
      1e-10,
    );
  }
});

it.each([
  [30, 6, 0.001, 0.005],
  [200, 1, 0.3, 0.1],
  [240, 60, 0.1, 0.06],
])('chooses settings for %i timestamps of sin(%ix) with noise %d', (rows, frequency, noise, allowed) => {
  const random = createRandom(5);
  const x = Array.from({ length: rows }, (_, i) => i / (rows - 1));
  const truth = x.map((t) => Math.sin(frequency * t));
  const times = x.map((t) => 1.7e12 + 1e9 * t);
  const y = truth.map((value) => value + noise * normal(random));
  const model = kernelRidge().fit(times, y);
  expect(rmse(model.predict(times), truth)).toBeLessThan(allowed);
  const { sigma, lambda, standardize } = model;
  expect(kernelRidge({ sigma, lambda, standardize }).fit(times, y).predict(times)).toEqual(model.predict(times));
});

it('keeps a given setting and chooses the other, standardising only when it chooses σ', () => {
  const { X, y } = friedman(50, 2);
  expect(kernelRidge({ sigma: 0.4 }).fit(X, y)).toMatchObject({ sigma: 0.4, standardize: false });
  expect(kernelRidge({ lambda: 0.3 }).fit(X, y)).toMatchObject({ lambda: 0.3, standardize: true });
});

it('reverts to the mean far away, and ignores a column that was constant', () => {
  const model = kernelRidge().fit(
    [0, 1, 2, 3].map((x) => [x, 5]),
    [1, 4, 2, 5],
  );
  expect(model.predictOne([1e300, 5])).toBe(3);
  expect(model.predictOne([1, -99])).toBe(model.predictOne([1, 5]));
});

it('refuses too many rows, and a λ too small for repeated rows', () => {
  const many = new Float64Array(16_001);
  expect(() => kernelRidge().fit(many, many)).toThrow(/16001 rows.*rbf\(\{ centers/);
  expect(() => kernelRidge({ sigma: 1, lambda: 1e-30 }).fit([0, 0], [1, 2])).toThrow(/lambda 1e-30 is lost/);
});

it('builds a model from given parameters', () => {
  const given = { centers: [0], alpha: [2], intercept: 1, units: [3], sigma: 1, lambda: 1, standardize: true };
  expectClose(kernelRidgeModel(given).predictOne(3), 1 + 2 * Math.exp(-0.5), 1e-15);
  expect(() => kernelRidgeModel({ ...given, alpha: [2, 2] })).toThrow(/centers must be a list of 2/);
});

describeShared('mcycle', () => {
  it('halves the error of the mean on unseen rows', () => {
    const table = readSharedCsv('mcycle.csv');
    const column = (name: string, test: boolean) =>
      table.filter((_, i) => (i % 5 === 0) === test).map((row) => Number(row[name]));
    const [x, y, query, truth] = [false, true].flatMap((test) => [column('times', test), column('accel', test)]);
    const mean = y.reduce((sum, value) => sum + value) / y.length;
    expect(rmse(kernelRidge().fit(x, y).predict(query), truth)).toBeLessThan(
      0.5 *
        rmse(
          truth.map(() => mean),
          truth,
        ),
    );
  });
});
