import { bothWays, expectClose, friedman } from '@predictors/conformance';
import { lstsq } from '@predictors/linalg';
import { describe, expect, it } from 'vitest';
import { knn } from '../knn/knn';
import { loess } from '../loess/loess';
import { localLinear, nadarayaWatson, softNeighbors } from './kernelLearners';

const KERNELS = {
  gaussian: (u: number) => Math.exp(-(u ** 2) / 2),
  epanechnikov: (u: number) => Math.max(0, 1 - u ** 2),
  tricube: (u: number) => Math.max(0, 1 - u ** 3) ** 3,
};
const sum = (values: ArrayLike<number>) => Array.from(values).reduce((a, b) => a + b);

describe.each(Object.keys(KERNELS) as (keyof typeof KERNELS)[])('the %s kernel', (kernel) => {
  bothWays('gives the weighted mean and the weighted least-squares plane', () => {
    for (const [cols, bandwidth] of [
      [1, 0.02],
      [2, 0.15],
      [5, 0.8],
    ]) {
      const { X, y } = friedman(601, cols);
      const weights = y.map((_, i) => 1 + (i % 5));
      const [mean, plane] = [nadarayaWatson, localLinear].map((make) =>
        make({ bandwidth, kernel }).fit(X, y, { weights }),
      );
      for (const x of friedman(5, cols, 2).X) {
        const gaps = X.map((row) => row.map((value, j) => value - x[j]));
        const v = gaps.map((gap, i) => weights[i] * KERNELS[kernel](Math.hypot(...gap) / bandwidth));
        const total = sum(v);
        expectClose(
          mean.weightsAt(x),
          v.map((share) => share / total),
          1e-13,
        );
        expectClose(mean.predictOne(x), sum(v.map((share, i) => share * y[i])) / total, 1e-11);
        const design = gaps.map((gap, i) => [1, ...gap].map((term) => term * Math.sqrt(v[i])));
        const [intercept] = lstsq(
          design,
          y.map((value, i) => value * Math.sqrt(v[i])),
        );
        expectClose(plane.predictOne(x), intercept, 1e-10);
        expectClose(sum(plane.weightsAt(x).map((share, i) => share * y[i])), intercept, 1e-10);
      }
    }
  });

  it('gives the nearest row for a tiny width, and the mean of those that tie', () => {
    for (const make of [nadarayaWatson, localLinear]) {
      for (const bandwidth of [1e-3, 5e-324]) {
        const model = make({ bandwidth, kernel }).fit([0, 1, 1, 3], [0.1, 2, 4, 7]);
        expect([...model.predict([0.2, 1.2, 0, 50])]).toEqual([0.1, 3, 0.1, 7]);
      }
    }
  });

  it('gives the nearest row for a far query', () => {
    const model = nadarayaWatson({ bandwidth: 1, kernel }).fit([0, 1, 3], [1, 2, 7]);
    expect([...model.predict([1e3, 1e20, 1.7e308, -1e20, -1.7e308])]).toEqual([7, 7, 7, 1, 1]);
  });

  it('gives the mean and the global line for a huge width', () => {
    const [x, y] = [
      [0, 1, 2],
      [1, 2, 6],
    ];
    expectClose(nadarayaWatson({ bandwidth: 1e308, kernel }).fit(x, y).predictOne(9), 3, 1e-12);
    expectClose(localLinear({ bandwidth: 1e308, kernel }).fit(x, y).predictOne(9), 23, 1e-12);
  });
});

it('makes soft nearest neighbours the Gaussian kernel with ρ = √2·bandwidth', () => {
  const { X, y } = friedman(50, 3);
  const expected = nadarayaWatson({ bandwidth: 0.2 }).fit(X, y).predict(X);
  expectClose(
    softNeighbors({ rho: 0.2 * Math.SQRT2 })
      .fit(X, y)
      .predict(X),
    expected,
    1e-12,
  );
});

it('lets a very heavy row count from far away', () => {
  const model = softNeighbors({ rho: 1 }).fit([0, 10], [0, 1], { weights: [1, Math.exp(100)] });
  expectClose(model.predictOne(0), 0.5, 1e-12);
});

it('fits along the directions that the rows span, when columns are constant or collinear', () => {
  const t = [0, 1, 2, 3, 4];
  const model = localLinear({ bandwidth: 5 }).fit(
    t.map((x) => [7, x, 2 * x]),
    t.map((x) => 3 * x),
  );
  expectClose(model.predictOne([8, 5, 10]), 15, 1e-10);
});

it('gives timestamps the fit of small numbers, and a constant y back exactly', () => {
  const x = Array.from({ length: 30 }, (_, i) => i * 1000);
  const y = x.map((value) => Math.sin(value / 4000));
  const stamps = x.map((value) => value + 1.7e12);
  expect(localLinear().fit(stamps, y).predict(stamps)).toEqual(localLinear().fit(x, y).predict(x));
  expect(
    localLinear()
      .fit(stamps, y.fill(0.1))
      .predictOne(1.7e12 - 5),
  ).toBe(0.1);
});

it('chooses a width within 2% of the least error from leaving out each row and refitting', () => {
  const { X, y } = friedman(60, 2);
  for (const make of [nadarayaWatson, localLinear]) {
    const error = (bandwidth: number) =>
      sum(X.map((x, i) => (y[i] - make({ bandwidth }).fit(X.toSpliced(i, 1), y.toSpliced(i, 1)).predictOne(x)) ** 2));
    const least = Math.min(...Array.from({ length: 16 }, (_, i) => error(0.03 * 1.2 ** i)));
    expect(error(make({ standardize: false }).fit(X, y).bandwidth)).toBeLessThan(1.02 * least);
  }
});

it('finds a narrow valley beneath a trend', () => {
  const x = Array.from({ length: 1200 }, (_, i) => i);
  const truth = (at: number) => at / 20 + Math.sin(at / 2);
  expectClose(softNeighbors().fit(x, x.map(truth)).predictOne(600.5), truth(600.5), 0.1);
});

it('beats kNN and Nadaraya-Watson at the boundary by fitting lines', () => {
  const learners = [knn(), nadarayaWatson(), localLinear(), loess()];
  const errors = learners.map((learner) => {
    const residuals = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
      const x = friedman(150, 1, seed).X.flat();
      const noise = friedman(150, 1, seed + 100).X.flat();
      const model = learner.fit(
        x,
        x.map((value, i) => 10 * value + value ** 2 + noise[i] - 0.5),
      );
      return [model.predictOne(0), model.predictOne(1) - 11];
    });
    return Math.hypot(...residuals);
  });
  expect(Math.max(errors[2], errors[3])).toBeLessThan(Math.min(errors[0], errors[1]) / 2);
});

it('refuses more terms than it can solve for', () => {
  expect(() => localLinear().fit([Array(512).fill(0)], [1])).toThrow('513 terms, and the limit is 512');
});
