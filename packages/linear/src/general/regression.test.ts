import { bothWays, expectClose, friedman } from '@predictors/conformance';
import { describe, expect, it } from 'vitest';
import { leastSquares } from '../leastSquares';
import { ridge } from '../ridge/ridge';
import { huber } from '../robust/huber';
import { minimax } from '../robust/minimax';
import { regression } from './regression';

const { X: plain, y } = friedman(150, 4);
/** A timestamp, a tiny column, a huge one, and one that is nearly a copy. */
const X = plain.map(([a, b, c, d]) => [1.7e12 + 1e9 * a, 1e-6 * b, 1e6 * c, c + 1e-3 * d]);
const weights = y.map((_, i) => 1 + (i % 4));
const cauchy = { value: (r: number) => Math.log1p(r * r), derivative: (r: number) => (2 * r) / (1 + r * r) };

describe.each(['lbfgs', 'gradientDescent'] as const)('by %s, on unscaled columns', (optimizer) => {
  bothWays('the squared loss is least squares, and with λ is ridge', () => {
    const fitted = (options: object) =>
      regression({ optimizer, ...options })
        .fit(X, y, { weights })
        .predict(X);
    expectClose(fitted({}), leastSquares().fit(X, y, { weights }).predict(X), 1e-7);
    for (const standardize of [false, true]) {
      expectClose(
        fitted({ lambda: 3, standardize }),
        ridge({ lambda: 3, standardize }).fit(X, y, { weights }).predict(X),
        1e-7,
      );
    }
  });

  it('the Huber loss is huber, with the same δ when none is given', () => {
    for (const delta of [0.5, undefined]) {
      const [model, expected] = [regression({ loss: 'huber', delta, optimizer }), huber({ delta })].map((learner) =>
        learner.fit(X, y, { weights }),
      );
      expect(model.converged).toBe(true);
      expectClose(model.delta as number, expected.delta as number, 1e-9);
      expectClose(model.predict(X), expected.predict(X), 1e-6);
    }
  });

  it('log-sum-exp comes within δ·log 2n of minimax', () => {
    const worst = (fitted: Float64Array) => Math.max(...y.map((value, i) => Math.abs(value - fitted[i])));
    const model = regression({ loss: 'logSumExp', delta: 0.05, optimizer }).fit(X, y);
    expect(model.converged).toBe(true);
    expect(worst(model.predict(X))).toBeLessThan(worst(minimax().fit(X, y).predict(X)) + 0.05 * Math.log(300));
  });

  it('a loss of one’s own ends with no gradient, and reports its objective falling', () => {
    const losses: number[] = [];
    const model = regression({ loss: cauchy, lambda: 0.2, optimizer }).fit(plain, y, {
      weights,
      onProgress: ({ loss }) => losses.push(loss),
    });
    const residuals = model.predict(plain).map((fitted, i) => y[i] - fitted);
    const pulls = plain[0].map((_, j) =>
      residuals.reduce((sum, r, i) => sum + weights[i] * cauchy.derivative(r) * plain[i][j], 0),
    );
    expectClose(
      pulls,
      model.coefficients.map((theta) => 0.4 * theta),
      1e-6,
    );
    const penalty = model.coefficients.reduce((sum, theta) => sum + 0.2 * theta ** 2, 0);
    expectClose(
      losses.at(-1) as number,
      residuals.reduce((sum, r, i) => sum + weights[i] * cauchy.value(r), penalty),
      1e-8,
    );
    expect(losses.every((loss, k) => !k || loss <= losses[k - 1] * (1 + 1e-12))).toBe(true);
  });
});

it('converges on an exact line, where the chosen δ must not vanish beside λ', () => {
  const x = y.map((_, i) => i);
  for (const loss of ['squared', 'huber', 'logSumExp'] as const) {
    expect(regression({ loss }).fit(x, x).converged).toBe(true);
    expectClose(regression({ loss, lambda: 0.1 }).fit(x, x).coefficients, [1], 0.01);
  }
});

it('converges under a penalty, beside a column of any smallness', () => {
  for (const unit of [1e-6, 1e-12, 1e-60]) {
    const tiny = plain.map(([a, b, c, d]) => [unit * a, a + b, b + c, d]);
    const model = regression({ lambda: 3, maxSteps: 30 }).fit(tiny, y);
    expect(model.converged).toBe(true);
    expectClose(model.predict(tiny), ridge({ lambda: 3 }).fit(tiny, y).predict(tiny), 1e-7);
  }
});

it('says so when it runs out of steps', () => {
  const learner = regression({ loss: 'logSumExp', maxSteps: 3 });
  expect([...learner.steps(X, y)]).toHaveLength(3);
  expect(learner.fit(X, y).converged).toBe(false);
});

it('refuses a loss that is malformed, has the wrong derivative, overflows or has no minimum', () => {
  const fit = (value: (r: number) => number, derivative: (r: number) => number) => () =>
    regression({ loss: { value, derivative } }).fit(X, y);
  expect(() => regression({ loss: 'hinge' as never })).toThrow(/loss must be one of/);
  expect(() => regression({ loss: { value: Math.abs } as never })).toThrow(/loss.derivative must be a function/);
  expect(() => regression({ delta: 1 })).toThrow(/delta needs loss/);
  expect(fit(cauchy.value, (r) => -cauchy.derivative(r))).toThrow(/not the slope/);
  expect(fit(Math.sqrt, (r) => 0.5 / Math.sqrt(r))).toThrow(/not finite/);
  expect(
    fit(
      (r) => r,
      () => 1,
    ),
  ).toThrow(/diverges/);
});
