import { expectClose, flat, friedman } from '@predictors/conformance';
import { leastSquares } from '@predictors/linear';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { constant, pipeline, polynomial } from '../index';

const BASES = ['chebyshev', 'power', 'lagrange'] as const;

it('gives scikit-learn’s powers, in its order', () => {
  const fitted = polynomial({ degree: 4, basis: 'power' }).fit([[1, 1, 1]]);
  expect(fitted.names).toEqual(expected.powers.names);
  expect(flat(fitted.transform([[2, 3, 5]]))).toEqual(expected.powers.row);
});

it('gives the product of cos(p · arccos u) that each Chebyshev term’s name spells', () => {
  const rows = fc.array(fc.double({ min: -1, max: 1, noNaN: true }), { minLength: 1, maxLength: 5 });
  const property = fc.property(rows, fc.integer({ min: 1, max: 6 }), (u, degree) => {
    const fitted = polynomial({ degree }).fit([u.map(() => 10), u.map(() => 14)]);
    const spelled = fitted.names.map((name) =>
      [...name.matchAll(/T(\d)\(x(\d)\)/g)].reduce((term, [, p, j]) => term * Math.cos(+p * Math.acos(u[+j])), 1),
    );
    expectClose(fitted.transformOne(u.map((value) => 12 + 2 * value)), spelled, 1e-12);
    const count = u.reduce((product, _, k) => (product * (degree + k + 1)) / (k + 1), 1);
    expect(new Set(fitted.names).size).toBe(count - 1);
  });
  fc.assert(property, { seed: 1 });
});

it.each([1, 2, 5, 12])('gives Lagrange’s polynomials of degree %i, at their nodes, between and beyond', (degree) => {
  const nodes = Array.from({ length: degree + 1 }, (_, k) => -Math.cos((Math.PI * k) / degree));
  const fitted = polynomial({ degree, basis: 'lagrange' }).fit([-1, 1]);
  expect(fitted.names).toEqual(nodes.map((_, k) => `L${k}(x0)`));
  for (const u of [...nodes, 0, 0.3, -1.2]) {
    const byDefinition = nodes.map((own) =>
      nodes.reduce((L, node) => (node === own ? L : (L * (u - node)) / (own - node)), 1),
    );
    expectClose(fitted.transformOne(u), byDefinition, 1e-11);
  }
});

it.each(BASES)('spans every cubic in the %s basis, with an intercept or with constant()', (basis) => {
  const cubic = ([a, b, c]: number[]) => 4 + a - 2 * a * b * c + c ** 3 - a * a * b;
  const [{ X }, query] = [friedman(60, 3), [[2, -1, 0.5]]];
  const step = polynomial({ degree: 3, basis });
  for (const learner of [
    pipeline([step], leastSquares()),
    pipeline([constant(), step], leastSquares({ intercept: false })),
  ]) {
    expectClose(learner.fit(X, X.map(cubic)).predict(query), query.map(cubic), 1e-7);
  }
});

it('stays accurate at degree 12 on millisecond timestamps', () => {
  const days = Array.from({ length: 200 }, (_, i) => i);
  const y = days.map((day) => (day / 100 - 0.7) ** 12);
  const times = days.map((day) => 1.7e12 + day * 864e5);
  expectClose(
    pipeline([polynomial({ degree: 12 })], leastSquares())
      .fit(times, y)
      .predict(times),
    y,
    1e-11,
  );
});

it.each(BASES)('leaves only the mean at degree 0 of the %s basis', (basis) => {
  const model = pipeline([polynomial({ degree: 0, basis })], leastSquares()).fit([1, 2, 3], [2, 4, 9]);
  expectClose([model.predictOne(7), ...model.predict([0])], [5, 5], 1e-14);
});

it('gives a column that was constant no say', () => {
  const fitted = polynomial().fit([
    [1, 5],
    [2, 5],
  ]);
  expect(fitted.transformOne([3, 99])).toEqual(fitted.transformOne([3, 5]));
});

it('refuses an expansion too large for memory, with its size, and terms that overflow', () => {
  expect(() => polynomial({ degree: 6 }).fit(friedman(2000, 20).X)).toThrow(/2000 rows × 230229 columns \(3.43 GiB\)/);
  expect(() => polynomial({ degree: 100 }).fit([Array(500).fill(1)])).toThrow(/lower the degree/);
  expect(() => polynomial({ basis: 'power' }).fit([1]).transform([1, 1e200])).toThrow(/row 1, column 0.*overflow/);
});
