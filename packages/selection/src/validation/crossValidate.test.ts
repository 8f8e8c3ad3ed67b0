import { expectClose, friedman } from '@predictors/conformance';
import { encode, pipeline, wordCounts } from '@predictors/features';
import { leastSquares } from '@predictors/linear';
import { expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { spy } from '../fixtures/learners';
import { crossValidate, kFold, leaveOneOut, mse, r2, rmse, timeSeriesSplit } from '../index';

const { x, y } = expected;

it('gives the scores and out-of-fold predictions of scikit-learn', () => {
  const result = crossValidate(leastSquares(), x, y, { folds: kFold({ folds: 4, shuffle: false }), metric: r2 });
  expectClose(result.scores, expected.foldR2, 1e-10);
  expectClose(result.predictions, expected.outOfFold, 1e-10);
  const mean = expected.foldR2.reduce((sum, score) => sum + score) / 4;
  const variance = expected.foldR2.reduce((sum, score) => sum + (score - mean) ** 2, 0) / 3;
  expectClose([result.mean, result.spread ** 2, result.pooled], [mean, variance, r2(y, expected.outOfFold)], 1e-10);
});

it('matches the closed form of leave-one-out for a line', () => {
  const center = x.reduce((sum, value) => sum + value) / x.length;
  const squares = x.reduce((sum, value) => sum + (value - center) ** 2, 0);
  const fitted = leastSquares().fit(x, y).predict(x);
  const press = x.map((value, i) => ((y[i] - fitted[i]) / (1 - 1 / x.length - (value - center) ** 2 / squares)) ** 2);
  expectClose(crossValidate(leastSquares(), x, y, { folds: leaveOneOut(), metric: mse }).scores, press, 1e-10);
});

it('takes rows, a matrix and records alike, and scores several targets', () => {
  const { X, y } = friedman(40, 2);
  const { predictions } = crossValidate(leastSquares(), X, y);
  const matrix = { rows: 40, cols: 2, data: Float64Array.from(X.flat()) };
  expect(crossValidate(leastSquares(), matrix, y).predictions).toEqual(predictions);
  const records = X.map(([a, b], i) => ({ a, price: y[i], b }));
  expect(crossValidate(pipeline([encode()], leastSquares()), records, 'price').predictions).toEqual(predictions);
  const Y = y.map((value) => [value, -value]);
  const both = crossValidate(leastSquares(), X, Y).predictions;
  expectClose(
    both,
    Array.from(predictions, (value) => [value, -value]),
    1e-10,
  );
});

it('takes texts', () => {
  const texts = Array.from({ length: 40 }, (_, i) => `${i % 2 ? 'good' : 'poor'} ${i % 3 ? 'film' : 'book'}`);
  const ratings = texts.map((text) => (text.startsWith('good') ? 5 : 1));
  expect(crossValidate(pipeline([wordCounts()], leastSquares()), texts, ratings).mean).toBeLessThan(1e-9);
});

it('shows a learner neither the test rows, nor rows of weight 0, nor a named target', () => {
  const learner = spy();
  const records = [1, 2, 3, 4, 5].map((id) => ({ id, price: 10 * id }));
  const { scores, predictions } = crossValidate(learner, records, 'price', {
    folds: kFold({ folds: 2, shuffle: false }),
    weights: [1, 3, 0, 4, 5],
    metric: mse,
  });
  expect(learner.fits).toEqual([
    { X: [{ id: 4 }, { id: 5 }], y: [40, 50], weights: [4, 5] },
    { X: [{ id: 1 }, { id: 2 }], y: [10, 20], weights: [1, 3] },
  ]);
  expect(scores[0]).toBe((100 + 3 * 400) / 4);
  expect([...predictions]).toEqual([0, 0, NaN, 0, 0]);
});

it('pools only the rows that were tested', () => {
  const { predictions, pooled } = crossValidate(leastSquares(), x, y, {
    folds: timeSeriesSplit({ folds: 2, testSize: 5 }),
  });
  expect(predictions.slice(0, -10).every(Number.isNaN)).toBe(true);
  expect(pooled).toBe(rmse(y.slice(-10), predictions.slice(-10)));
});

it('names a bad row as the user counts it', () => {
  for (const row of [0, 11, 22]) {
    expect(() => crossValidate(leastSquares(), x.with(row, NaN), y)).toThrow(`X row ${row}, column 0 is NaN`);
  }
});

it('refuses a bad learner, splitter, metric or prediction', () => {
  const run =
    (options: object, learner: unknown = leastSquares()) =>
    () =>
      crossValidate(learner as never, x as never, y as never, options);
  const fold = (train: unknown, test: unknown) => ({ folds: { split: () => [{ train, test }] } });
  const predicting = (values: (count: number) => unknown) => ({
    fit: () => ({ predict: (X: number[]) => values(X.length) }),
  });
  expect(run({}, leastSquares)).toThrow(/learner must be a learner such as ridge\(\), not a function/);
  expect(run({ folds: kFold })).toThrow(/folds must be .* a splitter/);
  expect(run(fold([0, 1], [23]))).toThrow(/test has row 23, but X has 23 rows/);
  expect(run(fold([], [1]))).toThrow(/no rows to train on/);
  expect(run({ metric: () => NaN })).toThrow(/metric must give a number/);
  expect(
    run(
      {},
      predicting(() => [1]),
    ),
  ).toThrow(/predicted 1 × 1 values/);
  expect(
    run(
      {},
      predicting((count) => Array(count).fill(NaN)),
    ),
  ).toThrow(/prediction row \d+, column 0 is NaN/);
});
