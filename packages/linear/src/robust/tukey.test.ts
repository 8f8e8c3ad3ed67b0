import { bothWays, describeShared, expectClose, readSharedCsv } from '@predictors/conformance';
import { createRandom, normal } from '@predictors/core';
import { expect, it } from 'vitest';
import { huber } from './huber';
import { tukey } from './tukey';

/** Every true coefficient is 1. A `share` of the rows form a group at `distance` along the first column. */
function contaminated(rows: number, cols: number, share: number, distance: number) {
  const random = createRandom(3);
  const X = Array.from({ length: rows }, () => Array.from({ length: cols }, () => normal(random)));
  const y = X.map((row, i) => 0.3 * normal(random) + (i < share * rows ? -20 : row.reduce((sum, x) => sum + x)));
  return { X: X.map((row, i) => (i < share * rows ? row.with(0, row[0] + distance) : row)), y };
}

it.each([
  [60, 3, 0.4, 30],
  [300, 10, 0.4, 30],
  [1000, 20, 0.25, 10],
  [2000, 5, 0.2, 1e9],
  [200, 5, 0.4, 0],
])('ignores a group in %i × %i that is %d of the rows, at distance %d', (rows, cols, share, distance) => {
  const { X, y } = contaminated(rows, cols, share, distance);
  expectClose(tukey().fit(X, y).coefficients, Array(cols).fill(1), 0.2);
});

bothWays('ends where the bisquare loss of width delta is level', () => {
  const { X, y } = contaminated(80, 2, 0.2, 10);
  const model = tukey().fit(X, y);
  const pulls = model
    .predict(X)
    .map((fitted, i) => (y[i] - fitted) * Math.max(1 - ((y[i] - fitted) / (model.delta as number)) ** 2, 0) ** 2);
  expectClose(
    [0, 1, 2].map((j) => pulls.reduce((sum, pull, i) => sum + pull * (X[i][j] ?? 1), 0)),
    [0, 0, 0],
    1e-6,
  );
});

it('does not take a rare level for outliers', () => {
  const random = createRandom(4);
  const levels = Array.from({ length: 3000 }, (_, i) => (i < 6 ? 2 + (i % 2) : i % 2));
  const effects = [0, 5, 1000, -1e6];
  const oneHot = (level: number) => effects.map((_, k) => +(k === level));
  const model = tukey().fit(
    levels.map(oneHot),
    levels.map((level) => effects[level] + normal(random)),
  );
  expectClose(model.predict([0, 1, 2, 3].map(oneHot)), effects, 2);
});

describeShared('starsCYG', () => {
  it('follows the main sequence from any seed, where the giants turn Huber’s line round', () => {
    const stars = readSharedCsv('starsCYG.csv');
    const [x, y] = ['log.Te', 'log.light'].map((name) => stars.map((star) => Number(star[name])));
    expect(huber().fit(x, y).coefficients[0]).toBeLessThan(0);
    for (let seed = 0; seed < 10; seed++) expect(tukey({ seed }).fit(x, y).coefficients[0]).toBeGreaterThan(2);
  });
});
