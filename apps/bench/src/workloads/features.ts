import * as features from '@predictors/features';
import { leastSquares } from '@predictors/linear';
import { friedman, skewedMatrix, toRows, uniformMatrix } from '../data';
import { fitAndPredict } from '../fitting';
import { type Matrix, type Peer, workload } from '../workload';

const { columns, concat, constant, dropMissing, embed, encode, fourier, impute, map, passthrough } = features;
const { pipeline, polynomial, rbf, spline, standardize, transformTarget, wordCounts } = features;

type Data = { X: Matrix };
type Preprocess = typeof import('deepbox/preprocess');
type Tensor = ReturnType<typeof import('deepbox/ndarray').tensor>;

const IMPORTS = `
import pandas as pd
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.cluster import KMeans
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.pipeline import make_pipeline, make_union
from sklearn.preprocessing import *`;

const python = <D>(name: string, result: string, setUp = '', target?: number): Peer<D> => ({
  name,
  target,
  python: `${IMPORTS}\n${setUp}\ndef run(): return ${result}`,
});

const scikitLearn = (transformer: string, target?: number) =>
  python<Data>(`scikit-learn ${transformer.split('(')[0]}`, `${transformer}.fit_transform(X)`, '', target);

const deepbox = (make: (steps: Preprocess) => { fitTransform: (X: Tensor) => unknown }, target = 2): Peer<Data> => ({
  name: 'deepbox',
  target,
  js: async ({ X }) => {
    const [{ tensor }, steps] = await Promise.all([import('deepbox/ndarray'), import('deepbox/preprocess')]);
    const rows = tensor(toRows(X), { dtype: 'float64' });
    return () => make(steps).fitTransform(rows);
  },
});

/** Fits a step and transforms its training rows. */
function expand<In>(
  name: string,
  data: () => Matrix,
  read: (X: Matrix) => In,
  step: features.Step<In>,
  peers: Peer<Data>[],
) {
  return workload({
    name,
    data: () => ({ X: data() }),
    ours: ({ X }) => {
      const input = read(X);
      return () => step.fit(input).transform(input);
    },
    peers,
  });
}

function numeric(name: string, [rows, cols]: number[], step: features.Step, peers: Peer<Data>[], make = uniformMatrix) {
  const shape = `${rows.toLocaleString('en')} × ${cols.toLocaleString('en')}`;
  return expand<features.Table>(
    `${name}, ${shape}`,
    () => make(rows, cols),
    (X) => X,
    step,
    peers,
  );
}

function powers(degree: number, size: number[], targets: number[] = []) {
  return numeric(`polynomial, degree ${degree}`, size, polynomial({ degree }), [
    scikitLearn(`PolynomialFeatures(${degree}, include_bias=False)`, targets[0]),
    deepbox((steps) => new steps.PolynomialFeatures({ degree, includeBias: false }), targets[1]),
  ]);
}

function withGaps(rows: number, cols: number): Matrix {
  const X = uniformMatrix(rows, cols);
  return { ...X, data: X.data.map((x) => (x < 0.05 ? NaN : x)) };
}

/** Columns 0 to 6 are numbers, and 7 to 9 are categories of five levels. */
function toRecords(X: Matrix, write: (x: number) => unknown = (x) => x): object[] {
  const cell = (x: number, j: number) => [`c${j}`, j < 7 ? write(x) : `level ${Math.floor(5 * x)}`];
  return JSON.parse(JSON.stringify(toRows(X).map((row) => Object.fromEntries(row.map(cell)))));
}
const RECORDS = `
def table(X): return pd.DataFrame({f"c{j}": x if j < 7 else [f"level {int(5 * v)}" for v in x] for j, x in enumerate(X.T)})
frame = table(X)
records = frame.to_dict("records")
encoder = ColumnTransformer([("levels", OneHotEncoder(), ["c7", "c8", "c9"])], remainder="passthrough", sparse_threshold=0)`;

/** Words whose frequencies fall off as Zipf's law says. */
const toTexts = (X: Matrix) => toRows(X).map((row) => row.map((x) => `word${Math.floor(20_000 ** x)}`).join(' '));
const TEXTS = 'texts = [" ".join(f"word{int(20000 ** x)}" for x in row) for row in X]';

function words(tfidf: boolean) {
  const name = tfidf ? 'TfidfVectorizer' : 'CountVectorizer';
  return expand(
    `wordCounts${tfidf ? ', tf-idf' : ''}, 10,000 texts of 50 words`,
    () => uniformMatrix(10_000, 50),
    toTexts,
    wordCounts({ tfidf }),
    [
      python(`scikit-learn ${name}, sparse`, `${name}(max_features=1000).fit_transform(texts)`, TEXTS),
      {
        name: 'deepbox',
        target: 2,
        js: async ({ X }) => {
          const [steps, texts] = [await import('deepbox/preprocess'), toTexts(X)];
          return () => new steps[name]({ maxFeatures: 1000 }).fitTransformText(texts);
        },
      },
    ],
  );
}

const onRecords = pipeline([encode(), impute(), standardize()], leastSquares());
const labelled = (X: Matrix, y: Float64Array) => toRecords(X).map((record, i) => Object.assign(record, { y: y[i] }));
const ON_RECORDS = `${RECORDS}
queries = table(query)
learner = make_pipeline(encoder, SimpleImputer(), StandardScaler(), LinearRegression())`;

export const workloads = [
  powers(3, [50_000, 10], [1.2, 2.5]),
  powers(3, [5000, 10]),
  powers(10, [200_000, 1]),
  powers(2, [1000, 60]),
  powers(2, [100, 5]),
  numeric('standardize', [100_000, 20], standardize(), [
    scikitLearn('StandardScaler()'),
    deepbox((steps) => new steps.StandardScaler()),
  ]),
  expand<features.Table>(
    'standardize, 100,000 × 20, number[][]',
    () => uniformMatrix(100_000, 20),
    toRows,
    standardize(),
    [],
  ),
  ...(['mean', 'median'] as const).map((fill) =>
    numeric(
      `impute, ${fill}`,
      [100_000, 20],
      impute({ fill }),
      [
        scikitLearn(`SimpleImputer(strategy="${fill}")`),
        deepbox((steps) => new steps.SimpleImputer({ strategy: fill })),
      ],
      withGaps,
    ),
  ),
  workload({
    name: 'dropMissing, 100,000 × 20',
    data: () => ({ X: withGaps(100_000, 20) }),
    ours:
      ({ X }) =>
      () =>
        dropMissing(X),
    peers: [python('pandas dropna', 'frame.dropna()', 'frame = pd.DataFrame(X)')],
  }),
  numeric('constant', [100_000, 20], constant(), [python('scikit-learn add_dummy_feature', 'add_dummy_feature(X)')]),
  numeric('map, log1p', [100_000, 20], map('log1p'), [scikitLearn('FunctionTransformer(np.log1p, validate=True)')]),
  numeric('fourier, 6 harmonics', [200_000, 1], fourier({ period: 0.1, harmonics: 6 }), [
    python('NumPy', 'np.hstack([np.sin(angles := X * (20 * np.pi * np.arange(1, 7))), np.cos(angles)])'),
  ]),
  ...[uniformMatrix, skewedMatrix].map((make) =>
    numeric(
      `spline${make === skewedMatrix ? ', skewed' : ''}`,
      [50_000, 5],
      spline(),
      [
        scikitLearn('SplineTransformer(8, knots="quantile", extrapolation="linear")'),
        deepbox((steps) => new steps.SplineTransformer({ nKnots: 8, extrapolation: 'linear' })),
      ],
      make,
    ),
  ),
  ...[
    [2000, 8],
    [1000, 100],
  ].map((size) =>
    numeric('rbf, σ 1, on every row', size, rbf({ sigma: 1 }), [
      python('scikit-learn rbf_kernel', 'rbf_kernel(X, gamma=0.5)'),
    ]),
  ),
  numeric('rbf, 100 centres by k-means on a sample', [20_000, 8], rbf({ centers: 100 }), [
    python(
      'scikit-learn KMeans on all rows',
      'rbf_kernel(X, KMeans(100, max_iter=10, random_state=1).fit(X).cluster_centers_)',
    ),
  ]),
  numeric('concat and columns', [100_000, 10], concat([passthrough(), columns([0, 1], polynomial())]), [
    scikitLearn(
      'make_union("passthrough", ColumnTransformer([("terms", PolynomialFeatures(include_bias=False), [0, 1])]))',
    ),
  ]),
  expand(
    'embed, 100,000 rows',
    () => uniformMatrix(100_000, 2),
    toRows,
    embed('size', ([a, b]: number[]) => [a * b, a + b]),
    [scikitLearn('FunctionTransformer(lambda X: np.array([[a * b, a + b] for a, b in X.tolist()]))')],
  ),
  words(false),
  words(true),
  expand('encode, 100,000 records of 10 fields', () => uniformMatrix(100_000, 10), toRecords, encode(), [
    python('scikit-learn DictVectorizer', 'DictVectorizer(sparse=False).fit_transform(records)', RECORDS),
    python('scikit-learn OneHotEncoder, DataFrame', 'encoder.fit_transform(frame)', RECORDS),
  ]),
  expand(
    'encode, 100,000 records of text',
    () => uniformMatrix(100_000, 10),
    (X) => toRecords(X, (x) => x.toFixed(4)),
    encode(),
    [
      python(
        'scikit-learn OneHotEncoder, DataFrame',
        'encoder.fit_transform(frame.astype({f"c{j}": float for j in range(7)}))',
        `${RECORDS}\nframe = frame.round(4).astype(str)`,
      ),
    ],
  ),
  workload({
    name: 'pipeline of encode, impute, standardize, leastSquares, 100,000 records',
    data: () => friedman(100_000, 10),
    ours: ({ X, y, query }) => {
      const [records, queries] = [labelled(X, y), toRecords(query)];
      return () => onRecords.fit(records, 'y').predict(queries);
    },
    peers: [python('scikit-learn Pipeline, DataFrame', 'learner.fit(frame, y).predict(queries)', ON_RECORDS)],
  }),
  workload({
    name: 'predictOne through that pipeline, 200 records',
    data: () => friedman(1000, 10, 200),
    ours: ({ X, y, query }) => {
      const [model, queries] = [onRecords.fit(labelled(X, y), 'y'), toRecords(query)];
      return () => queries.map((record) => model.predictOne(record));
    },
    peers: [
      python(
        'scikit-learn Pipeline',
        '[learner.predict(row) for row in rows]',
        `${ON_RECORDS}\nlearner.fit(frame, y)\nrows = [queries[i:i + 1] for i in range(200)]`,
      ),
    ],
  }),
  workload({
    name: 'predicting 200,000 × 10 through polynomial, degree 3',
    data: () => friedman(2000, 10, 200_000),
    ours: ({ X, y, query }) => {
      const model = pipeline([polynomial({ degree: 3 })], leastSquares()).fit(X, y);
      return () => model.predict(query);
    },
    peers: [
      python(
        'scikit-learn Pipeline',
        'model.predict(query)',
        'model = make_pipeline(PolynomialFeatures(3), LinearRegression()).fit(X, y)',
      ),
    ],
  }),
  workload({
    name: 'transformTarget, standardize, 200,000 × 5, q 200,000',
    data: () => friedman(200_000, 5, 200_000),
    ours: fitAndPredict(transformTarget('standardize', leastSquares())),
    peers: [
      python(
        'scikit-learn TransformedTargetRegressor',
        'TransformedTargetRegressor(transformer=StandardScaler()).fit(X, y).predict(query)',
      ),
    ],
  }),
];
