import * as features from '@predictors/features';
import * as linear from '@predictors/linear';
import * as neighbors from '@predictors/neighbors';
import * as nn from '@predictors/nn';
import * as selection from '@predictors/selection';
import * as trees from '@predictors/trees';

/** A saved model, with some inputs and what it predicted for them. */
export interface Specimen {
  readonly saved: unknown;
  readonly query: unknown;
  readonly predictions: unknown[];
}

interface Fitted {
  readonly predict: (X: never) => ArrayLike<unknown> | { data: ArrayLike<number> };
}

const own = {
  cube: (x: number) => x ** 3,
  lengthOf: (text: string) => [text.length],
  decay: (x: number, [a, k]: ArrayLike<number> & Iterable<number>) => a * Math.exp(-k * x),
};

export const loaders = { ...features, ...linear, ...neighbors, ...nn, ...selection, ...trees, ...own };

export function predictionsOf(model: Fitted, query: unknown): unknown[] {
  const predicted = model.predict(query as never);
  return Array.from<unknown>('data' in predicted ? predicted.data : predicted);
}

/** Small fits that between them save every kind of model and transform. */
export function fitCatalogue(): Record<string, Specimen> {
  const { columns, concat, encode, pipeline, transformTarget } = features;
  const ridge = linear.ridge({ lambda: 0.1 });
  const x = Array.from({ length: 40 }, (_, i) => 0.5 + ((i * 17) % 40) / 8);
  const X = x.map((value, i) => [value, (i * 7) % 5]);
  const y = X.map(([a, b], i) => 9 / a + b + (i % 3) / 4);
  const Y = y.map((value, i) => [value, x[i] * x[i]]);
  const gappy = X.map(([a, b], i) => [a, i % 6 ? b : null]) as number[][];
  const texts = X.map(([a, b]) => `${a > 3 ? 'big' : 'small'} café ${'very '.repeat(b)}`);
  const records = gappy.map(([area, rooms], i) => ({
    area,
    rooms,
    district: ['north', 'south', '__proto__'][i % 3],
    sold: `2024-0${1 + (i % 9)}-15`,
    note: texts[i],
  }));
  const bases = [features.constant(), features.passthrough(), features.polynomial({ degree: 3 }), features.spline()];
  const waves = [
    features.rbf({ centers: 4 }),
    features.fourier({ period: 3 }),
    features.map('log'),
    features.map('cube', own.cube),
  ];
  const byField = concat([
    columns(['area', 'rooms', 'district', 'sold'], encode()),
    columns('note', features.wordCounts()),
  ]);

  const fits: Record<string, [model: Fitted, inputs: unknown[]]> = {
    leastSquares: [linear.leastSquares().fit(X, y), X],
    ridgeOfTwoTargets: [linear.ridge().fit(X, Y), X],
    stream: [linear.leastSquaresStream().add(X, y).model(), X],
    trend: [linear.trend({ degree: 3 }).fit(x, y), x],
    trendOfDates: [linear.trend({ type: 'exponential', x: 'sold' }).fit(records, y), records],
    curveFit: [linear.curveFit({ curve: own.decay, name: 'decay', initial: [9, 1] }).fit(x, y), x],
    kernelRidge: [linear.kernelRidge().fit(X, y), X],
    gaussianMixture: [linear.gaussianMixture({ components: 2 }).fit(X, y), X],
    bases: [pipeline([concat([...bases, ...waves])], ridge).fit(x, y), x],
    columns: [
      pipeline(
        [columns([1], pipeline([features.standardize(), features.polynomial({ degree: 2, basis: 'lagrange' })]))],
        ridge,
      ).fit(X, y),
      X,
    ],
    records: [pipeline([byField, features.impute()], ridge).fit(records, y), records],
    embed: [pipeline([features.embed('lengthOf', own.lengthOf)], ridge).fit(texts, y), texts],
    logTarget: [transformTarget('log', ridge).fit(X, y), X],
    labels: [
      transformTarget('oneHot', ridge).fit(
        X,
        x.map((value) => (value > 3 ? 'high' : 'low')),
      ),
      X,
    ],
    knn: [neighbors.knn().fit(X, Y), X],
    softNeighbors: [neighbors.softNeighbors().fit(X, y), X],
    nadarayaWatson: [neighbors.nadarayaWatson().fit(X, y), X],
    localLinear: [neighbors.localLinear().fit(X, y), X],
    loess: [neighbors.loess({ robustIterations: 1 }).fit(x, y), x],
    clustered: [neighbors.clustered({ clusters: 8 }, neighbors.knn({ k: 2 })).fit(X, y), X],
    tree: [trees.tree({ maxDepth: 3 }).fit(gappy, Y), gappy],
    linearTree: [trees.tree({ maxDepth: 1, leaf: 'linear' }).fit(X, y), X],
    forest: [trees.forest({ trees: 3 }).fit(gappy, y), gappy],
    boosting: [trees.boosting({ rounds: 4, minLeafSize: 3, loss: 'poisson' }).fit(gappy, y), gappy],
    mlp: [nn.mlp({ hidden: [4], activation: 'tanh', epochs: 20 }).fit(X, y), X],
    tuned: [selection.tuned([0.1, 1], (lambda) => linear.lasso({ lambda })).fit(X, y), X],
    average: [selection.average([linear.huber(), linear.quantile({ q: 0.4 })]).fit(X, y), X],
    conformal: [selection.conformal(ridge, { level: 0.8, scale: ridge }).fit(X, y), X],
  };
  return Object.fromEntries(
    Object.entries(fits).map(([name, [model, inputs]]) => {
      const query = inputs.slice(0, 7);
      return [name, { saved: JSON.parse(JSON.stringify(model)), query, predictions: predictionsOf(model, query) }];
    }),
  );
}
