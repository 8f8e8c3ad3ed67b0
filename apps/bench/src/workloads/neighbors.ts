import { clustered, knn, localLinear, loess, nadarayaWatson, softNeighbors } from '@predictors/neighbors';
import { randomLcg } from 'd3-random';
import { friedman, skewedMatrix, toRows, uniformMatrix } from '../data';
import { type Data, type Fitter, fitAndPredict } from '../fitting';
import { type Matrix, type Peer, workload } from '../workload';

/** Twenty tight groups, each in a part of the cube of its own. */
function groupedMatrix(rows: number, cols: number, seed = 1): Matrix {
  const centers = uniformMatrix(20, cols, 9).data;
  const random = randomLcg(seed);
  const data = new Float64Array(rows * cols).map((_, at) => 0.9 * centers[at % centers.length] + 0.1 * random());
  return { rows, cols, data };
}

const kdTree = (target?: number): Peer<Data> => ({
  name: 'SciPy cKDTree',
  target,
  python: `
from scipy.spatial import cKDTree
def run(): return y[cKDTree(X).query(query, 10)[1]].mean(axis=1)`,
});

const scikitLearn = (target?: number): Peer<Data> => ({
  name: 'scikit-learn KNeighborsRegressor',
  target,
  python: `
from sklearn.neighbors import KNeighborsRegressor
def run(): return KNeighborsRegressor(10).fit(X, y).predict(query)`,
});

const staticKdTree = (target: number): Peer<Data> => ({
  name: 'static-kdtree',
  target,
  js: async ({ X, y, query }) => {
    const { default: createTree } = await import('static-kdtree');
    const [rows, queries] = [X, query].map(toRows);
    return () => {
      const tree = createTree(rows);
      const predicted = queries.map((x) => tree.knn(x, 10).reduce((sum, row) => sum + y[row], 0) / 10);
      tree.dispose();
      return predicted;
    };
  },
});

const shape = (rows: number, cols: number, queries: number) =>
  `${rows.toLocaleString('en')} × ${cols}, q ${queries.toLocaleString('en')}`;

function tenNearest(size: [number, number, number], peers: Peer<Data>[], kind = '', columns = uniformMatrix) {
  return workload({
    name: `knn, k 10, ${shape(...size)}${kind}`,
    data: () => friedman(...size, columns),
    ours: fitAndPredict(knn({ k: 10 })),
    peers,
  });
}

function oneAtATime(size: [number, number, number]) {
  return workload({
    name: `knn, k 10, ${shape(...size)}, number[][] and predictOne`,
    data: () => friedman(...size),
    ours: ({ X, y, query }) => {
      const [rows, queries] = [X, query].map(toRows);
      return () => queries.map(knn({ k: 10 }).fit(rows, y).predictOne);
    },
    peers: [staticKdTree(2)],
  });
}

function alone(name: string, learner: Fitter, size: [number, number, number]) {
  return workload({
    name: `${name}, ${shape(...size)}`,
    data: () => friedman(...size),
    ours: fitAndPredict(learner),
    peers: [],
  });
}

/** One column in order, predicted at its own points, which is all that the peers can do. */
function scatter(rows: number): Data {
  const { X, y } = friedman(rows, 1, 0, (...size) => {
    const matrix = uniformMatrix(...size);
    matrix.data.sort();
    return matrix;
  });
  return { X, y, query: X, truth: y };
}

export const workloads = [
  tenNearest([200_000, 3, 50_000], [kdTree(2), staticKdTree(3)]),
  tenNearest([50_000, 8, 10_000], [kdTree(2), staticKdTree(3)]),
  tenNearest([20_000, 64, 2000], [scikitLearn(0.8), staticKdTree(5)]),
  workload({
    name: 'softNeighbors, ρ 0.2, 10,000 × 4, q 5,000',
    data: () => friedman(10_000, 4, 5000),
    ours: fitAndPredict(softNeighbors({ rho: 0.2 })),
    peers: [
      {
        name: 'NumPy, in blocks',
        target: 1.2,
        python: `
def run():
    scaled, half = X.T * (2 / 0.04), (X * X).sum(axis=1) / 0.04
    parts = []
    for start in range(0, len(query), 100):
        W = query[start:start + 100] @ scaled
        W -= half
        W -= W.max(axis=1, keepdims=True)
        np.exp(W, out=W)
        parts.append(W @ y / W.sum(axis=1))
    return np.concatenate(parts)`,
      },
    ],
  }),
  workload({
    name: 'loess, span 0.3, degree 1, 2 robust passes, at all 10,000 points',
    data: () => scatter(10_000),
    ours: fitAndPredict(loess({ span: 0.3, degree: 1, robustIterations: 2 })),
    peers: [
      {
        name: 'R lowess, delta 0',
        target: 5,
        r: 'run <- function() lowess(X[, 1], y, f = 0.3, iter = 2, delta = 0)$y',
      },
      {
        name: 'd3-regression',
        target: 2.5,
        js: async ({ X, y }) => {
          const { regressionLoess } = await import('d3-regression');
          const points = Array.from(y, (value, i): [number, number] => [X.data[i], value]);
          return () =>
            regressionLoess()
              .bandwidth(0.3)(points)
              .map(([, fitted]) => fitted);
        },
      },
    ],
  }),

  tenNearest([200_000, 1, 50_000], [kdTree(), staticKdTree(2)]),
  tenNearest([500, 5, 500], [kdTree(), staticKdTree(2)]),
  tenNearest([20_000, 16, 2000], [scikitLearn(), staticKdTree(2)]),
  tenNearest([5000, 256, 1000], [scikitLearn()]),
  tenNearest([50_000, 10, 10_000], [kdTree(), staticKdTree(2)], ', skewed', skewedMatrix),
  tenNearest([20_000, 32, 2000], [kdTree(), scikitLearn(), staticKdTree(2)], ', clustered', groupedMatrix),
  oneAtATime([50_000, 3, 20_000]),
  oneAtATime([10_000, 32, 200]),
  alone('knn()', knn(), [20_000, 10, 1000]),
  alone('softNeighbors()', softNeighbors(), [20_000, 4, 1000]),
  alone('nadarayaWatson()', nadarayaWatson(), [20_000, 1, 1000]),
  alone('localLinear()', localLinear(), [20_000, 4, 1000]),
  alone('loess()', loess(), [100_000, 1, 1000]),
  alone('loess()', loess(), [10_000, 3, 1000]),
  alone('clustered({}, softNeighbors())', clustered({}, softNeighbors()), [100_000, 4, 10_000]),
];
