import { expectClose, friedman } from '@predictors/conformance';
import { transformTarget } from '@predictors/features';
import { leastSquares, linearModel } from '@predictors/linear';
import { tree } from '@predictors/trees';
import { expect, it } from 'vitest';
import { curve, failing, spy, stepping } from '../fixtures/learners';
import { average, averageModel, bagging, conformalModel, type Model, rmse } from '../index';

const { X, y } = friedman(300, 5);

it('average predicts the weighted mean, and does not fit a learner of weight 0', () => {
  const [line, quadratic] = [1, 2].map((degree) => curve(degree).fit(X, y).predict(X));
  const model = average([curve(1), failing, curve(2)], { weights: [1, 0, 3] }).fit(X, y);
  expectClose(
    model.predict(X),
    line.map((value, i) => (value + 3 * quadratic[i]) / 4),
    1e-12,
  );
});

it('average passes its members’ steps through, with the members so far', () => {
  const sizes = Array.from(average([stepping(2), leastSquares()]).steps(X, y), ({ model }) => model().models.length);
  expect(sizes).toEqual([1, 1, 1, 2]);
});

it('refuses members that cannot be averaged', () => {
  expect(() => average([])).toThrow(/one or more/);
  expect(() => average([leastSquares()], { weights: [1, 2] })).toThrow(/weights/);
  const models = [
    linearModel({ coefficients: [1], intercept: 0 }),
    leastSquares().fit(
      [1, 2],
      [
        [1, 2],
        [3, 4],
      ],
    ),
  ];
  expect(() => averageModel({ models }).predict([1])).toThrow(/another number of targets/);
});

it('bagging draws n rows with replacement, as weights on distinct rows', () => {
  const learner = spy();
  bagging(learner, { bags: 10 }).fit(y, y, { weights: y.map(() => 2) });
  expect(new Set(learner.fits.map((fit) => fit.y.join())).size).toBe(10);
  for (const fit of learner.fits) {
    expect(fit.weights?.reduce((sum, weight) => sum + weight)).toBe(600);
    expect(new Set(fit.X).size).toBe(fit.X.length);
    expect(fit.X.length / 300).toBeCloseTo(1 - 1 / Math.E, 1);
  }
});

it('bagging lowers the error of a deep tree', () => {
  const unseen = friedman(500, 5, 2);
  const deep = tree({ minLeafSize: 1 });
  const [single, bagged] = [deep, bagging(deep)].map((learner) => rmse(unseen.y, learner.fit(X, y).predict(unseen.X)));
  expect(bagged).toBeLessThan(0.8 * single);
});

it('refuses to do arithmetic on labels', () => {
  const labels = transformTarget('oneHot', leastSquares()).fit([1, 2], ['a', 'b']) as unknown as Model;
  const mixed = averageModel({ models: [labels] });
  const bounded = conformalModel({ model: labels, level: 0.9, margins: [1] });
  for (const use of [() => mixed.predict([1]), () => mixed.predictOne(1), () => bounded.predictInterval([1])]) {
    expect(use).toThrow(/the prediction row 0, column 0 is "a", not a number/);
  }
});

it('bagging follows the weights, even with a learner that passes through every row', () => {
  const x = Array.from({ length: 400 }, (_, i) => i);
  const model = bagging(tree({ minLeafSize: 1 })).fit(
    x,
    x.map((i) => 10 * (i % 2)),
    { weights: x.map((i) => (i % 2 ? 1 : 9)) },
  );
  // The weighted mean is 1, and the plain one 5.
  expect(Math.abs(model.predict(x.map((i) => i + 0.25)).reduce((sum, value) => sum + value) / 400 - 1)).toBeLessThan(1);
});
