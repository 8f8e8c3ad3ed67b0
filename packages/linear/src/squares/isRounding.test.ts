import { expect, it } from 'vitest';
import { elasticNet, lasso, ridge } from '../index';

it.each([2, 30])('gives no coefficient to a column that varies only by rounding, among %d', (cols) => {
  const X = Array.from({ length: 12 }, (_, i) => [
    i % 2 ? 0.3 : 0.1 + 0.2,
    ...Array.from({ length: cols - 1 }, (_, j) => Math.sin(i * (j + 1))),
  ]);
  const y = X.map((row, i) => row[1] + (i % 2));
  for (const learner of [ridge(), ridge({ lambda: 1e-12, standardize: true }), lasso(), elasticNet()]) {
    expect(Math.abs(learner.fit(X, y).coefficients[0])).toBe(0);
  }
});
