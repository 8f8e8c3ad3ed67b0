import { expectClose, friedman } from '@predictors/conformance';
import { iterative, type Matrix, type Numbers } from '@predictors/core';
import { expect, it } from 'vitest';
import { knn } from '../knn/knn';
import { softNeighbors } from '../smoothers/kernelLearners';
import { clustered } from './clustered';

it('fits the learner to weighted centres with mean targets', () => {
  const fitted = clustered({ clusters: 2 }, knn({ k: 2 })).fit([0, 4, 100], [10, 30, 70], { weights: [3, 1, 1] });
  expect([...fitted.centers.data].sort((a, b) => a - b)).toEqual([1, 100]);
  expect([...fitted.model.weightsAt(0)].sort()).toEqual([0.2, 0.8]);
  expectClose(fitted.predictOne(0), 0.8 * 15 + 0.2 * 70, 1e-12);
});

it('changes nothing when each distinct row has a centre', () => {
  const { X, y } = friedman(40, 2);
  const tied = X.map((row) => row.map((x) => Math.round(x * 2)));
  const learner = softNeighbors({ rho: 1 });
  const model = clustered({ clusters: 100 }, learner).fit(tied, y);
  expect(model.clusters).toBe(new Set(tied.map(String)).size);
  expectClose(model.predict(X), learner.fit(tied, y).predict(X), 1e-12);
});

it('does not depend on the columns’ units when it chooses for itself', () => {
  const { X, y } = friedman(200, 2);
  const stretched = X.map(([a, b]) => [a * 2 ** 20, b]);
  const learner = clustered({}, softNeighbors());
  expectClose(learner.fit(stretched, y).predict(stretched), learner.fit(X, y).predict(X), 1e-9);
});

it('passes on an iterative learner’s steps', () => {
  const growing = iterative(function* (X: Matrix, y: Numbers) {
    for (const k of [1, 2]) yield { step: k, steps: 2, loss: 0, model: () => knn({ k }).fit(X, y) };
  });
  const steps = clustered({ clusters: 2 }, growing).steps?.([0, 10], [0, 4]) ?? [];
  expect(Array.from(steps, ({ model }) => model().predictOne(0))).toEqual([0, 2]);
});

it('takes a learner and a model that are classes', () => {
  class First {
    constructor(readonly value = 0) {}
    *steps(_: Matrix, y: Numbers) {
      yield { step: 1, steps: 1, loss: 0, model: () => this.fit(_, y) };
    }
    fit(_: Matrix, y: Numbers) {
      return new First(y[0]);
    }
    predict() {
      return Float64Array.of(this.value);
    }
    predictOne() {
      return this.value;
    }
  }
  const model = clustered({ clusters: 1 }, new First()).fit([0, 1], [2, 4]);
  expect([model.predict()[0], model.predictOne()]).toEqual([3, 3]);
});

it('refuses what is not a learner', () => {
  expect(() => clustered({}, knn as never)).toThrow('clustered: learner must be a learner');
});
