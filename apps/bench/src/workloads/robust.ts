import {
  type Curve,
  curveFit,
  gaussianMixture,
  huber,
  kernelRidge,
  type Learner,
  leastAbsolute,
  minimax,
  quantile,
  regression,
  tukey,
} from '@predictors/linear';
import { friedman, skewedMatrix, toRows } from '../data';
import { type Data, fitAndPredict } from '../fitting';
import { type Peer, type Workload, workload } from '../workload';

type Tensor = ReturnType<typeof import('deepbox/ndarray').tensor>;
type Estimator = { fit: (X: Tensor, y: Tensor) => { predict: (X: Tensor) => Tensor } };

const IMPORTS = `
import warnings
from scipy.optimize import curve_fit, linprog, minimize
from scipy.special import logsumexp, softmax
from scipy.stats import multivariate_normal
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import HuberRegressor, QuantileRegressor, Ridge
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import GridSearchCV
warnings.simplefilter("ignore")
def ones(X): return np.c_[np.ones(len(X)), X]`;

const python = (name: string, code: string, target?: number): Peer<Data> => ({
  name,
  target,
  python: `${IMPORTS}\n${code}`,
});

const scikitLearn = (learner: string, target?: number) =>
  python(learner.split('(')[0], `def run(): return ${learner}.fit(X, y).predict(query)`, target);

const quantreg = (q: number, method: string, target?: number): Peer<Data> => ({
  name: `quantreg, ${method}`,
  target,
  r: `suppressMessages(library(quantreg))
run <- function() cbind(1, query) %*% suppressWarnings(rq.fit(cbind(1, X), y, ${q}, method = "${method}"))$coefficients`,
});

const lmrob = (target?: number): Peer<Data> => ({
  name: 'robustbase lmrob',
  target,
  r: 'library(robustbase)\nrun <- function() cbind(1, query) %*% coef(suppressWarnings(lmrob(y ~ X)))',
});

/** With `centred`, the peer fits y less its mean, as ours does. */
const deepbox = (make: (ml: typeof import('deepbox/ml')) => Estimator, target = 2, centred = false): Peer<Data> => ({
  name: 'deepbox',
  target,
  js: async ({ X, y, query }) => {
    const [{ tensor }, ml] = await Promise.all([import('deepbox/ndarray'), import('deepbox/ml')]);
    const mean = centred ? y.reduce((sum, value) => sum + value) / y.length : 0;
    const [rows, targets, queries] = [toRows(X), Array.from(y, (value) => value - mean), toRows(query)].map((values) =>
      tensor(values, { dtype: 'float64' }),
    );
    return () => (make(ml).fit(rows, targets).predict(queries).toArray() as number[]).map((value) => value + mean);
  },
});

function fitting(name: string, data: () => Data, learner: Learner, peers: Peer<Data>[]): Workload {
  return workload({
    name,
    data,
    ours: fitAndPredict(learner),
    peers,
  });
}

const uniform = (rows: number, cols: number) => () => friedman(rows, cols);
const skewed = (rows: number, cols: number) => () => friedman(rows, cols, 1000, skewedMatrix);

/** A fifth of the targets are far too high, and all are whole numbers. */
const spoiled = (rows: number, cols: number) => () => {
  const data = skewed(rows, cols)();
  return { ...data, y: data.y.map((value, i) => Math.round(value) + (i % 5 ? 0 : 100)) };
};

const peak: Curve = (x, [height, center, width, floor]) => {
  const z = (x - center) / width;
  return height * Math.exp(-z * z) + floor;
};

function peakFitting(rows: number): Workload {
  // Near enough for every contender to reach the optimum.
  const initial = [8, 0.45, 0.2, 5];
  const data = () => {
    const { X, y, query, truth } = friedman(rows, 1);
    // The first Friedman term is taken out, which leaves its noise.
    const swap = (x: number, value: number) => value - 10 * Math.sin((Math.PI * x) / 2) + peak(x, [10, 0.4, 0.15, 0]);
    return {
      X,
      query,
      y: y.map((value, i) => swap(X.data[i], value)),
      truth: truth.map((value, i) => swap(query.data[i], value)),
    };
  };
  return fitting(`curveFit, a peak, ${rows.toLocaleString('en')} points`, data, curveFit({ curve: peak, initial }), [
    python(
      'SciPy curve_fit',
      `def peak(x, height, center, width, floor): return height * np.exp(-((x - center) / width) ** 2) + floor
def run(): return peak(query[:, 0], *curve_fit(peak, X[:, 0], y, [${initial}])[0])`,
    ),
    {
      name: 'ml-levenberg-marquardt, 10 steps',
      target: 2,
      js: async ({ X, y, query }) => {
        const { levenbergMarquardt } = await import('ml-levenberg-marquardt');
        const options = { initialValues: initial, gradientDifference: 1e-6, maxIterations: 10 };
        const curve = (theta: number[]) => (x: number) => peak(x, theta);
        return () => query.data.map(curve(levenbergMarquardt({ x: X.data, y }, curve, options).parameterValues));
      },
    },
  ]);
}

const linprog = python(
  'SciPy linprog',
  `def run():
    Z, t = ones(X), -np.ones((len(X), 1))
    theta = linprog(np.r_[np.zeros(Z.shape[1]), 1], np.block([[Z, t], [-Z, t]]), np.r_[y, -y], bounds=(None, None)).x
    return ones(query) @ theta[:-1]`,
);

/** `loss` gives the value and the derivatives for the residuals r. */
const lbfgs = (loss: string) =>
  python(
    'SciPy L-BFGS-B',
    `def run():
    Z = ones(X)
    def objective(theta):
        r = y - Z @ theta
        value, slopes = ${loss}
        return value, -Z.T @ slopes
    return ones(query) @ minimize(objective, np.zeros(Z.shape[1]), jac=True, method="L-BFGS-B").x`,
  );

const kernelPeer = (sigma: number, lambda: number, target?: number) =>
  python(
    'KernelRidge',
    `learner = KernelRidge(kernel="rbf", alpha=${lambda}, gamma=${0.5 / sigma ** 2})
def run(): return learner.fit(X, y - y.mean()).predict(query) + y.mean()`,
    target,
  );

/** The same stopping rule as ours, and then the conditional mean. */
const mixturePeer = (components: number) =>
  python(
    'GaussianMixture',
    `def run():
    Z = np.c_[X, y]
    center, unit = Z.mean(0), Z.std(0)
    m = GaussianMixture(${components}, tol=1e-4, max_iter=200, random_state=0).fit((Z - center) / unit)
    at = (query - center[:-1]) / unit[:-1]
    parts = list(zip(m.weights_, m.means_, m.covariances_))
    shares = softmax([np.log(w) + multivariate_normal.logpdf(at, u[:-1], S[:-1, :-1]) for w, u, S in parts], 0)
    means = [u[-1] + (at - u[:-1]) @ np.linalg.solve(S[:-1, :-1], S[-1, :-1]) for w, u, S in parts]
    return center[-1] + unit[-1] * (shares * means).sum(0)`,
  );

const huberPeers = (targets: number[] = []) => [
  scikitLearn('HuberRegressor()', targets[0]),
  deepbox((ml) => new ml.HuberRegressor(), targets[1]),
];
const deepboxQuantile = (q: number, target?: number) =>
  deepbox((ml) => new ml.QuantileRegressor({ quantile: q, alpha: 0 }), target);
const cauchy = { value: (r: number) => Math.log(1 + r * r), derivative: (r: number) => (2 * r) / (1 + r * r) };

export const workloads = [
  fitting('huber, 100,000 × 20', uniform(100_000, 20), huber(), huberPeers([3, 5])),
  fitting('leastAbsolute, 50,000 × 10', uniform(50_000, 10), leastAbsolute(), [
    quantreg(0.5, 'pfn', 1.5),
    deepboxQuantile(0.5, 5),
  ]),
  fitting('tukey, 20,000 × 10', uniform(20_000, 10), tukey(), [lmrob(3)]),
  fitting('kernelRidge, σ 1, λ 0.1, 3,000 × 8', uniform(3000, 8), kernelRidge({ sigma: 1, lambda: 0.1 }), [
    kernelPeer(1, 0.1, 0.6),
    deepbox((ml) => new ml.KernelRidge({ kernel: 'rbf', gamma: 0.5, alpha: 0.1 }), 10, true),
  ]),

  fitting('huber, tiny: 100 × 3', uniform(100, 3), huber(), huberPeers()),
  fitting('huber, wide: 5,000 × 200', uniform(5000, 200), huber(), huberPeers()),
  fitting('huber, skewed with outliers, 50,000 × 10', spoiled(50_000, 10), huber(), huberPeers()),
  fitting('leastAbsolute, tiny: 100 × 3', uniform(100, 3), leastAbsolute(), [
    quantreg(0.5, 'br'),
    deepboxQuantile(0.5),
  ]),
  fitting('leastAbsolute, wide: 5,000 × 100', uniform(5000, 100), leastAbsolute(), [quantreg(0.5, 'fn')]),
  fitting('leastAbsolute, long: 1,000,000 × 2', uniform(1_000_000, 2), leastAbsolute(), [quantreg(0.5, 'pfn')]),
  fitting('quantile, q 0.9, 2,000 × 10', uniform(2000, 10), quantile({ q: 0.9 }), [
    scikitLearn('QuantileRegressor(quantile=0.9, alpha=0)'),
    quantreg(0.9, 'fn'),
    deepboxQuantile(0.9),
  ]),
  fitting('quantile, q 0.25, skewed with outliers, 50,000 × 10', spoiled(50_000, 10), quantile({ q: 0.25 }), [
    quantreg(0.25, 'pfn'),
  ]),
  fitting('minimax, 10,000 × 10', uniform(10_000, 10), minimax(), [linprog]),
  fitting('tukey, tiny: 100 × 3', uniform(100, 3), tukey(), [lmrob()]),
  fitting('tukey, skewed with outliers, 5,000 × 30', spoiled(5000, 30), tukey(), [lmrob()]),

  fitting('regression, squared, λ 1, 100,000 × 20', uniform(100_000, 20), regression({ lambda: 1 }), [
    scikitLearn('Ridge(solver="sparse_cg")'),
  ]),
  fitting('regression, log-sum-exp, 50,000 × 10', uniform(50_000, 10), regression({ loss: 'logSumExp', delta: 0.25 }), [
    lbfgs('(total := logsumexp(np.r_[r, -r] * 4)) / 4, np.exp(4 * r - total) - np.exp(-4 * r - total)'),
  ]),
  fitting('regression, own loss, skewed 50,000 × 10', skewed(50_000, 10), regression({ loss: cauchy }), [
    lbfgs('np.log1p(r * r).sum(), 2 * r / (1 + r * r)'),
  ]),

  fitting(
    'kernelRidge, narrow: σ 0.2, λ 0.001, 2,000 × 8',
    uniform(2000, 8),
    kernelRidge({ sigma: 0.2, lambda: 0.001 }),
    [kernelPeer(0.2, 0.001)],
  ),
  fitting('kernelRidge, small: 300 × 2', uniform(300, 2), kernelRidge({ sigma: 0.5, lambda: 0.1 }), [
    kernelPeer(0.5, 0.1),
    deepbox((ml) => new ml.KernelRidge({ kernel: 'rbf', gamma: 2, alpha: 0.1 }), 2, true),
  ]),
  fitting('kernelRidge, no options, 1,000 × 8', uniform(1000, 8), kernelRidge(), [
    python(
      'GridSearchCV, 5 × 5',
      `grid = {"gamma": np.logspace(-2, 1, 5), "alpha": np.logspace(-4, 0, 5)}
def run(): return GridSearchCV(KernelRidge(kernel="rbf"), grid).fit(X, y - y.mean()).predict(query) + y.mean()`,
    ),
  ]),
  workload({
    name: 'kernelRidge, number[][] and predictOne, 1,000 × 8, q 1,000',
    data: uniform(1000, 8),
    ours: ({ X, y, query }) => {
      const [model, rows] = [kernelRidge({ sigma: 1, lambda: 0.1 }).fit(toRows(X), y), toRows(query)];
      return () => rows.map((row) => model.predictOne(row));
    },
    peers: [
      python(
        'KernelRidge',
        `mean = y.mean()
model = KernelRidge(kernel="rbf", alpha=0.1, gamma=0.5).fit(X, y - mean)
def run(): return [model.predict(row[None]) + mean for row in query]`,
      ),
    ],
  }),

  peakFitting(100),
  peakFitting(100_000),
  fitting('gaussianMixture, 4 components, 20,000 × 2', uniform(20_000, 2), gaussianMixture({ components: 4 }), [
    mixturePeer(4),
  ]),
  fitting('gaussianMixture, 8 components, 5,000 × 10', uniform(5000, 10), gaussianMixture({ components: 8 }), [
    mixturePeer(8),
  ]),
];
