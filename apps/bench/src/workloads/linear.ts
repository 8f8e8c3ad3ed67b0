import {
  elasticNet,
  intervals,
  lasso,
  leastSquares,
  leastSquaresStream,
  linearModel,
  load,
  ridge,
  summary,
  trend,
} from '@predictors/linear';
import { friedman, skewedMatrix, toRows } from '../data';
import { type Data, type Fitter, fitAndPredict } from '../fitting';
import { type Peer, type Workload, workload } from '../workload';

function sklearn(learner: string, target?: number, repeats = 1): Peer<Data> {
  const name = learner.replace(/\(.*/, '');
  const python = `
import warnings
from sklearn.linear_model import ${name}
warnings.simplefilter("ignore")
def run():
    for _ in range(${repeats}): predicted = ${learner}.fit(X, y).predict(query)
    return predicted`;
  return { name, target, python };
}

function repeat<Result>(times: number, task: () => Result): () => Result {
  return () => {
    for (let i = 1; i < times; i++) task();
    return task();
  };
}

/** The fastest way to fit with ml-matrix, though not an accurate one. */
function normalEquations(target?: number, repeats = 1, lambda = 0): Peer<Data> {
  return {
    name: 'ml-matrix, normal equations',
    target,
    async js({ X, y, query }) {
      const { Matrix, solve } = await import('ml-matrix');
      const [A, Q] = [X, query].map((table) => new Matrix(toRows(table).map((row) => [1, ...row])));
      const b = Matrix.columnVector([...y]);
      const penalty = Matrix.eye(A.columns, A.columns, lambda).set(0, 0, 0);
      return repeat(repeats, () => {
        const gram = A.gram();
        return Q.mmul(solve(lambda ? gram.add(penalty) : gram, A.transposeMultiply(b))).getColumn(0);
      });
    },
  };
}

function deepbox(name: 'Lasso' | 'ElasticNet' | 'Ridge', alpha: number): Peer<Data> {
  return {
    name: `deepbox ${name}`,
    async js({ X, y, query }) {
      const [learners, { tensor }] = await Promise.all([import('deepbox/ml'), import('deepbox/ndarray')]);
      const [A, b, Q] = [toRows(X), [...y], toRows(query)].map((values) => tensor(values, { dtype: 'float64' }));
      return () => new learners[name]({ alpha }).fit(A, b).predict(Q).data;
    },
  };
}

function fitting(name: string, learner: Fitter, data: () => Data, peers: Peer<Data>[], repeats = 1): Workload {
  const ours = (inputs: Data) => repeat(repeats, fitAndPredict(learner)(inputs));
  return workload({ name, data, ours, peers });
}

function trendLine(name: string, degree: number, rows: number, repeats: number, targets: number[] = []): Workload {
  const queries = Math.min(rows, 1000);
  return workload({
    name,
    data: () => friedman(rows, 1, queries),
    ours: ({ X, y, query }) => repeat(repeats, () => trend({ degree }).fit(X.data, y).predict(query.data)),
    peers: [
      {
        name: 'NumPy Polynomial.fit',
        target: targets[0],
        python: `def run():
    for _ in range(${repeats}): predicted = np.polynomial.Polynomial.fit(X[:, 0], y, ${degree})(query[:, 0])
    return predicted`,
      },
      {
        name: 'd3-regression',
        target: targets[1],
        async js({ X, y, query }) {
          const { regressionLinear, regressionPoly } = await import('d3-regression');
          const points = Array.from(y, (value, i): [number, number] => [X.data[i], value]);
          const fit = degree === 1 ? regressionLinear() : regressionPoly().order(degree);
          return repeat(repeats, () => query.data.map(fit(points).predict));
        },
      },
    ],
  });
}

const ridgeCV = 'RidgeCV(alphas=np.logspace(-3, 3, 20))';

export const workloads: Workload[] = [
  fitting('leastSquares, 100,000 × 100', leastSquares(), () => friedman(100_000, 100), [
    sklearn('LinearRegression()', 3),
    normalEquations(10),
  ]),
  fitting(
    'leastSquares, 1,000 fits of 100 × 5',
    leastSquares(),
    () => friedman(100, 5, 100),
    [sklearn('LinearRegression()', 50, 1000), normalEquations(2, 1000)],
    1000,
  ),
  fitting('ridge, 50,000 × 50', ridge(), () => friedman(50_000, 50), [sklearn(ridgeCV, 5)]),
  fitting('lasso, 20,000 × 100', lasso(), () => friedman(20_000, 100), [sklearn('LassoCV()', 3)]),
  trendLine('trend, degree 5, 1,000,000 points', 5, 1_000_000, 1, [3, 3]),

  trendLine('trend, a line, 1,000,000 points', 1, 1_000_000, 1),
  trendLine('trend, 1,000 lines of 100 points', 1, 100, 1000),
  trendLine('trend, 1,000 cubics of 100 points', 3, 100, 1000),
  fitting('leastSquares, skewed 30,001 × 23', leastSquares(), () => friedman(30_001, 23, 1000, skewedMatrix), [
    sklearn('LinearRegression()'),
    normalEquations(),
  ]),
  fitting('leastSquares, 3,000 × 700', leastSquares(), () => friedman(3000, 700), [
    sklearn('LinearRegression()'),
    normalEquations(),
  ]),
  fitting('leastSquares, wide 200 × 2,000', leastSquares(), () => friedman(200, 2000), [sklearn('LinearRegression()')]),
  workload({
    name: 'leastSquares, number[][] of 200,000 × 8',
    data: () => friedman(200_000, 8),
    ours({ X, y, query }) {
      const [rows, targets, queries] = [toRows(X), [...y], toRows(query)];
      return () => leastSquares().fit(rows, targets).predict(queries);
    },
    peers: [sklearn('LinearRegression()'), normalEquations()],
  }),
  fitting('ridge, λ given, skewed 50,000 × 37', ridge({ lambda: 1 }), () => friedman(50_000, 37, 1000, skewedMatrix), [
    sklearn('Ridge()'),
    normalEquations(undefined, 1, 1),
    deepbox('Ridge', 1),
  ]),
  fitting('ridge, wide 300 × 3,000', ridge(), () => friedman(300, 3000), [sklearn(ridgeCV)]),
  fitting('ridge, 100 fits of 200 × 8', ridge(), () => friedman(200, 8, 100), [sklearn(ridgeCV, undefined, 100)], 100),
  fitting(
    'lasso, λ given, skewed 50,000 × 37',
    lasso({ lambda: 0.01 }),
    () => friedman(50_000, 37, 1000, skewedMatrix),
    [sklearn('Lasso(0.01)'), deepbox('Lasso', 0.01)],
  ),
  fitting('lasso, wide 200 × 3,000', lasso(), () => friedman(200, 3000), [sklearn('LassoCV()')]),
  fitting('elasticNet, skewed 20,000 × 60', elasticNet(), () => friedman(20_000, 60, 1000, skewedMatrix), [
    sklearn('ElasticNetCV()'),
  ]),
  workload({
    name: 'leastSquaresStream, 1,000,000 × 10 in chunks of 2,048',
    data: () => friedman(1_000_000, 10),
    ours:
      ({ X, y, query }) =>
      () => {
        const stream = leastSquaresStream();
        for (let start = 0; start < X.rows; start += 2048) {
          const part = y.subarray(start, start + 2048);
          stream.add({ rows: part.length, cols: 10, data: X.data.subarray(10 * start, 10 * (start + 2048)) }, part);
        }
        return stream.model().predict(query);
      },
    peers: [sklearn('LinearRegression()'), normalEquations()],
  }),
  workload({
    name: 'summary and intervals, 50,000 × 20',
    data() {
      const { truth, ...unscored } = friedman(50_000, 20);
      return unscored;
    },
    ours:
      ({ X, y, query }) =>
      () => {
        const model = leastSquares().fit(X, y);
        return [summary(model, X, y), intervals(model, X, y, { at: query })];
      },
    peers: [
      {
        name: 'statsmodels OLS',
        python: `
import statsmodels.api as sm
def run():
    fit = sm.OLS(y, sm.add_constant(X)).fit()
    return fit.bse, fit.pvalues, fit.get_prediction(sm.add_constant(query)).conf_int(obs=True)`,
      },
    ],
  }),
  workload({
    name: 'linearModel, save, load and predictOne on 200,000 rows of 10',
    data: () => friedman(1000, 10, 200_000),
    ours({ X, y, query }) {
      const [model, rows] = [leastSquares().fit(X, y), toRows(query)];
      return () => rows.map(load(JSON.parse(JSON.stringify(model)), { linearModel }).predictOne);
    },
    peers: [
      {
        name: 'ml-regression-multivariate-linear',
        async js({ X, y, query }) {
          const { default: Regression } = await import('ml-regression-multivariate-linear');
          const [model, rows] = [
            new Regression(
              toRows(X),
              Array.from(y, (value) => [value]),
            ),
            toRows(query),
          ];
          return () => {
            const loaded = Regression.load(JSON.parse(JSON.stringify(model)));
            return rows.map((row) => loaded.predict(row)[0]);
          };
        },
      },
    ],
  }),
];
