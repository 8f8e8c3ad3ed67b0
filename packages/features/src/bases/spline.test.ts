import { expectClose, flat } from '@predictors/conformance';
import { leastSquares } from '@predictors/linear';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { pipeline, spline } from '../index';

const { knots, x, byDegree } = expected.spline;

it.each(Object.entries(byDegree))('gives SciPy’s B-splines of degree %s, and their tangents beyond', (degree, rows) => {
  expectClose(spline({ knots, degree: +degree }).fit(x).transform(x), rows, 1e-13);
});

it('sums to 1, is not negative within the data, and has no more splines than values', () => {
  const values = fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 1, maxLength: 40 });
  const property = fc.property(
    values,
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 2, max: 12 }),
    (X, degree, knots) => {
      const fitted = spline({ degree, knots }).fit(X);
      expect(fitted.names.length).toBeLessThanOrEqual(new Set(X).size);
      expect(Math.min(...flat(fitted.transform(X)))).toBeGreaterThan(-1e-15);
      for (const at of [...X, -30, 0.5, 30])
        expectClose(
          fitted.transformOne(at).reduce((a, b) => a + b),
          1,
          1e-12,
        );
    },
  );
  fc.assert(property, { seed: 2 });
});

it('fits a cubic exactly, and goes on along its tangent', () => {
  const X = Array.from({ length: 41 }, (_, i) => i / 20);
  const model = pipeline([spline()], leastSquares()).fit(
    X,
    X.map((value) => value ** 3),
  );
  expectClose(model.predict([0.77, 3, -5]), [0.77 ** 3, 8 + 12, 0], 1e-10);
});

it('refuses knots out of order, and too many', () => {
  expect(() => spline({ knots: [0, 2, 2] })).toThrow(/above the one before/);
  expect(() => spline({ knots: 1 })).toThrow(/knots/);
  expect(() => spline({ knots: 2e4 }).fit(Array.from({ length: 2e4 }, (_, i) => i))).toThrow(/GiB/);
});
