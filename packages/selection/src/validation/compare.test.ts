import { leastSquares } from '@predictors/linear';
import { expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { curve, failing, spy } from '../fixtures/learners';
import { compare, crossValidate, r2, rmse } from '../index';

const { x, y } = expected;

it.each([rmse, r2])('ranks best first on shared folds, and refits the best', (metric) => {
  const { table, best, model } = compare({ line: leastSquares(), cubic: curve(3) }, x, y, { metric, folds: 3 });
  expect([best, ...table.map(({ name }) => name)]).toEqual(['cubic', 'cubic', 'line']);
  expect(table[1]).toMatchObject(crossValidate(leastSquares(), x, y, { metric, folds: 3 }));
  expect(model.predict(x)).toEqual(curve(3).fit(x, y).predict(x));
});

it('reports each result as it comes, and goes on after a failure', () => {
  const last = spy();
  const heard: unknown[] = [];
  const { table, model } = compare({ failing, line: leastSquares(), last }, x, y, {
    refit: false,
    onProgress: ({ name }, { done, total }) => heard.push([name, done, total, last.fits.length]),
  });
  expect(heard).toEqual([
    ['failing', 1, 3, 0],
    ['line', 2, 3, 0],
    ['last', 3, 3, 5],
  ]);
  expect(table[2]).toMatchObject({ name: 'failing', error: 'failing: no good', mean: NaN });
  expect(model).toBeUndefined();
});

it('throws where there is nothing to rank', () => {
  expect(() => compare({ failing }, x, y)).toThrow('failing: no good');
  expect(() => compare({}, x, y)).toThrow(/one or more/);
  expect(() => compare({ line: leastSquares } as never, x, y)).toThrow(/"line" must be a learner/);
});
