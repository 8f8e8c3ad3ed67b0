import { bothWays, expectClose, friedman } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { leastSquares, leastSquaresStream, load } from '../index';

const thetaOf = (model) => [model.intercept, ...model.coefficients];
const throughJson = (value) => JSON.parse(JSON.stringify(value));

it('agrees with the batch fit in any order of chunks and merges', () => {
  const table = friedman(150, 4);
  // A timestamp, a tiny column, a constant and a pair of dependent columns.
  const X = table.X.map(([a, b, c], i) => [1.7e12 + Math.round(a * 1e9), b * 1e-6, c, 7, i % 2, 1 - (i % 2)]);
  const weights = X.map((_, i) => i % 4);
  const batch = leastSquares().fit(X, table.y, { weights });
  fc.assert(
    fc.property(fc.array(fc.nat(11), { minLength: 150, maxLength: 150 }), (chunkOf) => {
      const streams = [leastSquaresStream(), leastSquaresStream(), leastSquaresStream()];
      for (let chunk = 0; chunk < 12; chunk++) {
        const part = (list) => list.filter((_, i) => chunkOf[i] === chunk);
        streams[chunk % 3].add(part(X), part(table.y), { weights: part(weights) });
      }
      const model = streams[2].merge(throughJson(streams[0])).merge(streams[1]).model();
      expectClose(model.predict(X), batch.predict(X), 1e-9);
      expectClose(model.coefficients.slice(2), batch.coefficients.slice(2), 1e-9);
    }),
    { seed: 1, numRuns: 40 },
  );
});

bothWays('keeps the digits that the normal equations lose', () => {
  const X = Array.from({ length: 3000 }, (_, i) => [1, 2, 3, 4].map((power) => (100 + (i % 21)) ** power));
  const y = X.map((row) => row.reduce((sum, x) => sum + x, 1));
  expectClose(leastSquaresStream().add(X, y).model().coefficients, [1, 1, 1, 1], 1e-4);
});

it('finds dependent columns after many single rows, and stays one size', () => {
  const { X, y } = friedman(5000, 1);
  const rows = X.map(([x], i) => [x, +(i % 3 === 0), +(i % 3 === 1), +(i % 3 === 2)]);
  const stream = leastSquaresStream();
  for (const [i, row] of rows.entries()) stream.add([row], [y[i]]);
  expectClose(thetaOf(stream.model()), thetaOf(leastSquares().fit(rows, y)), 1e-10);
  expect(JSON.stringify(stream).length).toBeLessThan(800);
});

it('takes several targets, no intercept, and fewer rows than columns', () => {
  for (const [rows, intercept] of [
    [40, false],
    [3, true],
    [3, false],
  ] as const) {
    const { X, y } = friedman(rows, 5);
    const Y = y.map((value, i) => [value, i]);
    const resumed = load(throughJson(leastSquaresStream({ intercept }).add(X.slice(0, 2), Y.slice(0, 2))), {
      leastSquaresStream,
    });
    const [model, batch] = [resumed.add(X.slice(2), Y.slice(2)).model(), leastSquares({ intercept }).fit(X, Y)];
    expectClose(model.coefficients, batch.coefficients, 1e-10);
    expectClose(model.intercept, batch.intercept, 1e-10);
  }
});

it('refuses a bad chunk and loses nothing', () => {
  const stream = leastSquaresStream();
  expect(() => stream.model()).toThrow(/no rows yet/);
  const before = stream.add([1, 2], [3, 5]).toJSON();
  expect(() => stream.add([[1, 2]], [3])).toThrow(/have 2 columns and a list for y, but the earlier ones had 1/);
  expect(() => stream.add([1, NaN], [3, 4])).toThrow(/X row 1, column 0 is NaN/);
  expect(() => stream.merge({ ...before, R: [1] })).toThrow(/R must be a list of 9/);
  expect(stream.toJSON()).toEqual(before);
});

it('refuses too many columns before it allocates their square', () => {
  expect(() => leastSquaresStream().add([new Float64Array(50_000)], [1])).toThrow('the limit is 10000');
});
