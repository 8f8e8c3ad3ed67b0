import { pipeline, polynomial } from '@predictors/features';
import { leastSquares } from '@predictors/linear';
import {
  average,
  bagging,
  compare,
  conformal,
  crossValidate,
  groupKFold,
  leaveOneOut,
  mae,
  permutationImportance,
  r2,
  rmse,
  selectByPenalty,
  trainTestSplit,
  tuned,
} from '@predictors/selection';
import { tree } from '@predictors/trees';
import { friedman, toRows } from '../data';
import { fitAndPredict } from '../fitting';
import { type Peer, type Workload, workload } from '../workload';

const DEGREES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const curve = (degree: number) => pipeline([polynomial({ degree })], leastSquares());

const python = (run: string) => `
from sklearn.ensemble import BaggingRegressor, VotingRegressor
from sklearn.inspection import permutation_importance
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error
from sklearn.model_selection import (GridSearchCV, GroupKFold, KFold, LeaveOneOut, cross_val_predict, cross_val_score,
    train_test_split)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures
from sklearn.tree import DecisionTreeRegressor
curve = lambda degree=1: make_pipeline(PolynomialFeatures(degree, include_bias=False), LinearRegression())
shuffled = lambda folds: KFold(folds, shuffle=True, random_state=0)
RMSE = "neg_root_mean_squared_error"
def run():
    ${run.replaceAll('\n', '\n    ')}`;

/** For tasks whose result is not a prediction of the unseen rows. */
function unscored(rows: number, cols: number) {
  const { X, y } = friedman(rows, cols, 1);
  return { X, y };
}

async function loadDeepbox({ X, y }: ReturnType<typeof unscored>) {
  const [{ tensor }, ml, metrics, preprocess] = await Promise.all([
    import('deepbox/ndarray'),
    import('deepbox/ml'),
    import('deepbox/metrics'),
    import('deepbox/preprocess'),
  ]);
  const doubles = (values: number[] | number[][]) => tensor(values, { dtype: 'float64' });
  return { ml, metrics, preprocess, X: doubles(X.cols > 1 ? toRows(X) : [...X.data]), y: doubles([...y]) };
}

function deepbox(run: (loaded: Awaited<ReturnType<typeof loadDeepbox>>) => unknown): Peer<ReturnType<typeof unscored>> {
  return {
    name: 'deepbox',
    async js(data) {
      const loaded = await loadDeepbox(data);
      return () => run(loaded);
    },
  };
}

function search(name: string, rows: number, target?: number): Workload {
  return workload({
    name,
    data: () => friedman(rows, 1),
    ours: fitAndPredict(tuned(DEGREES, curve, { folds: 10 })),
    peers: [
      {
        name: 'GridSearchCV',
        target,
        python: python(`grid = {"polynomialfeatures__degree": range(1, 11)}
return GridSearchCV(curve(), grid, cv=shuffled(10), scoring=RMSE).fit(X, y).predict(query)`),
      },
    ],
  });
}

export const workloads: Workload[] = [
  search('tuned over polynomial degrees 1 to 10, 10 folds, 5,000 points', 5000, 5),
  search('tuned over polynomial degrees 1 to 10, 10 folds, 100 points', 100),
  workload({
    name: 'selectByPenalty over polynomial degrees 1 to 10, 50,000 points',
    data: () => friedman(50_000, 1),
    ours:
      ({ X, y, query }) =>
      () =>
        selectByPenalty(DEGREES, curve, X, y).model.predict(query),
    peers: [
      {
        name: 'scikit-learn, BIC by hand',
        python: python(`models, n = [curve(degree).fit(X, y) for degree in range(1, 11)], len(y)
scores = [n * np.log(np.mean((y - model.predict(X)) ** 2)) + k * np.log(n) for k, model in enumerate(models, 2)]
return models[np.argmin(scores)].predict(query)`),
      },
    ],
  }),
  ...[false, true].map((asRows) =>
    workload({
      name: `crossValidate of leastSquares, 5 folds, 100,000 × 20${asRows ? ' as number[][]' : ''}`,
      data: () => unscored(100_000, 20),
      ours({ X, y }) {
        const input = asRows ? toRows(X) : X;
        return () => crossValidate(leastSquares(), input, y);
      },
      peers: [
        {
          name: 'cross_val_score',
          python: python('return cross_val_score(LinearRegression(), X, y, cv=shuffled(5), scoring=RMSE)'),
        },
        deepbox(({ ml, X, y }) => ml.cross_val_score(new ml.LinearRegression(), X, y)),
      ],
    }),
  ),
  workload({
    name: 'crossValidate of leastSquares, leaveOneOut, 500 × 5',
    data: () => unscored(500, 5),
    ours:
      ({ X, y }) =>
      () =>
        crossValidate(leastSquares(), X, y, { folds: leaveOneOut() }),
    peers: [
      {
        name: 'cross_val_predict',
        python: python('return cross_val_predict(LinearRegression(), X, y, cv=LeaveOneOut())'),
      },
    ],
  }),
  workload({
    name: 'compare of leastSquares, a quadratic and a tree, 10,000 × 5',
    data: () => friedman(10_000, 5),
    ours:
      ({ X, y, query }) =>
      () =>
        compare({ line: leastSquares(), quadratic: curve(2), tree: tree({ maxDepth: 8 }) }, X, y).model.predict(query),
    peers: [
      {
        name: 'cross_val_score of each',
        python: python(`learners = [LinearRegression(), curve(2), DecisionTreeRegressor(max_depth=8)]
best = max(learners, key=lambda learner: cross_val_score(learner, X, y, cv=shuffled(5), scoring=RMSE).mean())
return best.fit(X, y).predict(query)`),
      },
    ],
  }),
  workload({
    name: 'bagging of 25 trees, 5,000 × 10',
    data: () => friedman(5000, 10),
    ours: fitAndPredict(bagging(tree({ minLeafSize: 1 }))),
    peers: [
      {
        name: 'BaggingRegressor',
        python: python('return BaggingRegressor(n_estimators=25, random_state=0).fit(X, y).predict(query)'),
      },
    ],
  }),
  workload({
    name: 'average of a quadratic and a tree, 20,000 × 10',
    data: () => friedman(20_000, 10),
    ours: fitAndPredict(average([curve(2), tree({ maxDepth: 8 })])),
    peers: [
      {
        name: 'VotingRegressor',
        python: python(
          'return VotingRegressor([("a", curve(2)), ("b", DecisionTreeRegressor(max_depth=8))]).fit(X, y).predict(query)',
        ),
      },
    ],
  }),
  workload({
    name: 'conformal around leastSquares, 100,000 × 20, q 10,000',
    data() {
      const { X, y, query } = friedman(100_000, 20, 10_000);
      return { X, y, query };
    },
    ours:
      ({ X, y, query }) =>
      () =>
        conformal(leastSquares()).fit(X, y).predictInterval(query),
    peers: [
      {
        name: 'scikit-learn, calibrated by hand',
        python: python(`A, B, a, b = train_test_split(X, y, random_state=0)
model = LinearRegression().fit(A, a)
margin = np.quantile(np.abs(b - model.predict(B)), 0.9 * (1 + 1 / len(b)), method="higher")
center = model.predict(query)
return center - margin, center + margin`),
      },
    ],
  }),
  workload({
    name: 'permutationImportance of leastSquares, 20,000 × 20',
    data: () => unscored(20_000, 20),
    ours:
      ({ X, y }) =>
      () =>
        permutationImportance(leastSquares().fit(X, y), X, y),
    peers: [
      {
        name: 'permutation_importance',
        python: python('return permutation_importance(LinearRegression().fit(X, y), X, y, scoring=RMSE)'),
      },
      deepbox(({ ml, X, y }) => ml.permutationImportance(new ml.LinearRegression().fit(X, y), X, y, { nRepeats: 5 })),
    ],
  }),
  workload({
    name: 'trainTestSplit, 200,000 × 20',
    data: () => unscored(200_000, 20),
    ours:
      ({ X, y }) =>
      () =>
        trainTestSplit(X, y),
    peers: [
      { name: 'train_test_split', python: python('return train_test_split(X, y, test_size=0.2)') },
      deepbox(({ preprocess, X, y }) => preprocess.trainTestSplit(X, y, { testSize: 0.2 })),
    ],
  }),
  workload({
    name: 'groupKFold, 200,000 rows in 1,000 groups',
    data: () => ({ y: friedman(200_000, 1).X.data.map((x) => Math.floor(1000 * x)) }),
    ours:
      ({ y }) =>
      () =>
        groupKFold({ groups: y })
          .split(y)
          .map(({ train }) => train),
    peers: [{ name: 'GroupKFold', python: python('return list(GroupKFold().split(y, groups=y))') }],
  }),
  workload({
    name: 'rmse, mae and r2 of 1,000,000 predictions',
    data: () => unscored(1_000_000, 1),
    ours:
      ({ X, y }) =>
      () =>
        [rmse, mae, r2].map((metric) => metric(y, X)),
    peers: [
      {
        name: 'sklearn.metrics',
        python: python('return [metric(y, X) for metric in (root_mean_squared_error, mean_absolute_error, r2_score)]'),
      },
      deepbox(({ metrics, X, y }) => [metrics.rmse, metrics.mae, metrics.r2Score].map((metric) => metric(y, X))),
    ],
  }),
];
