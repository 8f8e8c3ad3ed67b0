import { bothWays, expectClose } from '@predictors/conformance';
import * as fc from 'fast-check';
import { it } from 'vitest';
import { minimax } from './minimax';

bothWays('finds Chebyshev’s best approximation of x⁵, whose error is 2⁻⁴', () => {
  const x = Array.from({ length: 2001 }, (_, i) => Math.cos((Math.PI * i) / 2000));
  const model = minimax().fit(
    x.map((t) => [t, t ** 2, t ** 3, t ** 4]),
    x.map((t) => t ** 5),
  );
  expectClose([model.intercept, ...model.coefficients], [0, -5 / 16, 0, 20 / 16, 0], 1e-10);
});

it('halves the range where many rows tie for the worst, so that edges end level', () => {
  for (let groups = 2; groups < 30; groups++) {
    const x = Array.from({ length: 1200 }, (_, i) => +(i % groups === 0));
    const y = x.map((_, i) => (i % 7 ? 0 : i % 5));
    expectClose(
      Math.max(
        ...minimax()
          .fit(x, y)
          .predict(x)
          .map((value, i) => Math.abs(y[i] - value)),
      ),
      2,
      1e-12,
    );
  }
});

it('has the error of the worst three rows, which is Helly’s bound', () => {
  const row = fc.tuple(fc.integer({ min: 0, max: 30 }), fc.integer({ min: 0, max: 4 }), fc.constantFrom(0.01, 1, 3));
  const property = fc.property(fc.uniqueArray(row, { minLength: 3, maxLength: 12, selector: ([x]) => x }), (table) => {
    const [x, y, weights] = [0, 1, 2].map((j) => table.map((entry) => entry[j]));
    let bound = 0;
    for (const [a, b, c] of table.flatMap((a) => table.flatMap((b) => table.map((c) => [a, b, c])))) {
      // These multipliers cancel every line.
      const [p, q, r] = [b[0] - c[0], c[0] - a[0], a[0] - b[0]];
      const error =
        Math.abs(p * a[1] + q * b[1] + r * c[1]) / (Math.abs(p) / a[2] + Math.abs(q) / b[2] + Math.abs(r) / c[2]);
      bound = Math.max(bound, error || 0);
    }
    const fitted = minimax().fit(x, y, { weights }).predict(x);
    expectClose(Math.max(...y.map((value, i) => weights[i] * Math.abs(value - fitted[i]))), bound, 1e-10);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});
