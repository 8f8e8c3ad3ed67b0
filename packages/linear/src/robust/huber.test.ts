import { bothWays, expectClose, friedman } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { leastSquares } from '../leastSquares';
import { huber } from './huber';

bothWays('has no gradient left, for any δ, outliers and weights', () => {
  const settings = fc.record({
    rows: fc.constantFrom(6, 40, 1200),
    cols: fc.integer({ min: 1, max: 5 }),
    delta: fc.constantFrom(undefined, 1e-4, 0.1, 3),
    outlier: fc.constantFrom(0, 50, 1e9),
    seed: fc.nat(),
  });
  const property = fc.property(settings, ({ rows, cols, delta, outlier, seed }) => {
    const { X, y: clean } = friedman(rows, cols, seed);
    const y = clean.map((value, i) => value + (i % 50 === 3 && rows > 6 ? outlier : 0));
    const weights = y.map((_, i) => 10 ** (i % 3));
    const model = huber({ delta }).fit(X, y, { weights });
    const width = model.delta as number;
    const pulls = model.predict(X).map((fitted, i) => weights[i] * Math.max(-width, Math.min(width, y[i] - fitted)));
    const gradient = [...X[0], 1].map((_, j) => pulls.reduce((sum, pull, i) => sum + pull * (X[i][j] ?? 1), 0));
    expectClose(
      gradient,
      gradient.map(() => 0),
      rows * (1e-7 * width + 1e-8),
    );
  });
  fc.assert(property, { seed: 6, numRuns: 40 });
});

it('is least squares when δ is beyond every residual', () => {
  const { X, y } = friedman(100, 4);
  expectClose(huber({ delta: 1e3 }).fit(X, y).coefficients, leastSquares().fit(X, y).coefficients, 1e-10);
});

it('takes δ as 1.345 robust deviations of its own residuals, in any units and despite outliers', () => {
  const { X, y } = friedman(1501, 5);
  for (const unit of [1e-9, 1, 1e9]) {
    const spoiled = y.map((value, i) => unit * (i % 10 ? value : 1e8));
    const model = huber().fit(X, spoiled);
    const sizes = model.predict(X).map((fitted, i) => Math.abs(spoiled[i] - fitted));
    expectClose((model.delta as number) / ((1.345 * sizes.sort()[750]) / 0.6745), 1, 0.021);
    expect(model.delta).toBeLessThan(5 * unit);
  }
});

it('gives the same fit for weights of any size, and a δ for each target', () => {
  const { X, y } = friedman(300, 3);
  const Y = y.map((value) => [value, 100 * value]);
  const model = huber().fit(X, Y, { weights: y.map(() => 1e50) });
  const { delta = 0 } = huber().fit(X, y);
  expectClose(model.delta as number[], [delta, 100 * delta], 1e-8);
});
