import { friedman } from '@predictors/conformance';
import { encode, pipeline } from '@predictors/features';
import { leastSquares, linearModel } from '@predictors/linear';
import { expect, it } from 'vitest';
import { mse, permutationImportance, r2 } from '../index';

const { X } = friedman(2000, 3);
const model = linearModel({ coefficients: [3, 0, -6], intercept: 1 });
const y = model.predict(X);

it('finds the rise of 2θ²·var(x) in a linear model’s squared error', () => {
  const [first, unused, last] = permutationImportance(model, X, y, { metric: mse });
  expect(first.importance / (18 / 12)).toBeCloseTo(1, 1);
  expect(last.importance / (72 / 12)).toBeCloseTo(1, 1);
  expect(last.spread).toBeGreaterThan(0);
  expect(unused).toEqual({ name: 'x1', importance: 0, spread: 0 });
});

it('gives the same for a matrix, which it leaves unchanged', () => {
  const matrix = { rows: 2000, cols: 3, data: Float64Array.from(X.flat()) };
  const options = { names: ['a', 'b', 'c'], repeats: 2 };
  expect(permutationImportance(model, matrix, y, options)).toEqual(permutationImportance(model, X, y, options));
  expect([...matrix.data]).toEqual(X.flat());
  expect(() => permutationImportance(model, X, y, { names: ['a'] })).toThrow(/1 entries but X has 3 columns/);
});

it('counts a category once, by name, and a fall in r2 as a rise in importance', () => {
  const houses = X.slice(0, 300).map(([area], i) => ({ district: 'abc'[i % 3], area, price: area + 5 * (i % 3) }));
  const fitted = pipeline([encode()], leastSquares()).fit(houses, 'price');
  const [district, area, ...rest] = permutationImportance(fitted, houses, 'price', { metric: r2 });
  expect([district.name, area.name, rest]).toEqual(['district', 'area', []]);
  expect(district.importance).toBeGreaterThan(1.5);
  expect(area.importance).toBeGreaterThan(0);
});

it('never borrows a value from a row of weight 0', () => {
  const weights = [0, ...X.map(() => 1)];
  expect(permutationImportance(model, [[1e9, 1e9, 1e9], ...X], [0, ...y], { weights })).toEqual(
    permutationImportance(model, X, y),
  );
});
