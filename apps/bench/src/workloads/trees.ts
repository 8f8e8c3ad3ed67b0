import * as trees from '@predictors/trees';
import { friedman, skewedMatrix, toRows, uniformMatrix } from '../data';
import { type Data, fitAndPredict } from '../fitting';
import { type Matrix, type Peer, workload } from '../workload';

const { boosting, forest, tree } = trees;
const IMPORTS = 'from sklearn.tree import *\nfrom sklearn.ensemble import *';

/** A Python learner. `make` may use the libraries' own names. */
function python(name: string, make: string, target?: number) {
  const library = /^(lightgbm|xgboost)\./.exec(make)?.[1];
  return { name, target, python: `${library ? `import ${library}` : IMPORTS}\nlearner = ${make}\n` };
}

const then = (code: string) => (peer: ReturnType<typeof python>) => ({ ...peer, python: peer.python + code });
const fitting = then('def run(): return learner.fit(X, y).predict(query)');
const afterFit = (result: string) => then(`learner.fit(X, y)\ndef run(): return ${result}`);

const exactTree = (options: string, target?: number) =>
  python('DecisionTreeRegressor', `DecisionTreeRegressor(${options})`, target);
const randomForest = (count: number, target?: number) =>
  python('RandomForestRegressor', `RandomForestRegressor(${count}, random_state=0)`, target);
const lightGBM = (options = '', target?: number) =>
  python('LightGBM', `lightgbm.LGBMRegressor(n_jobs=1, verbose=-1, ${options})`, target);
const xgboost = (target?: number) =>
  python(
    'XGBoost',
    'xgboost.XGBRegressor(n_jobs=1, learning_rate=0.1, grow_policy="lossguide", max_leaves=31, max_depth=0, min_child_weight=20)',
    target,
  );
const histogram = (target?: number) =>
  python('HistGradientBoostingRegressor', 'HistGradientBoostingRegressor(early_stopping=False)', target);

/** It has no limit on leaves; depth 5 allows 32. */
const deepboxBoosting = (target: number) =>
  deepbox('GradientBoostingRegressor', { nEstimators: 100, maxDepth: 5, learningRate: 0.1 }, target);

function deepbox(
  name: 'DecisionTreeRegressor' | 'RandomForestRegressor' | 'GradientBoostingRegressor',
  options: object,
  target?: number,
): Peer<Data> {
  return {
    name: 'deepbox',
    target,
    js: async ({ X, y, query }) => {
      const [{ tensor }, learners] = await Promise.all([import('deepbox/ndarray'), import('deepbox/ml')]);
      const [rows, targets, queries] = [tensor(toRows(X)), tensor(Array.from(y)), tensor(toRows(query))];
      return () => new learners[name](options).fit(rows, targets).predict(queries).toArray();
    },
  };
}

function training(
  name: string,
  data: () => Data,
  learner: trees.Learner,
  peers: (ReturnType<typeof python> | Peer<Data>)[],
) {
  return workload({
    name,
    data,
    ours: fitAndPredict(learner),
    peers: peers.map((peer) => ('python' in peer ? fitting(peer as ReturnType<typeof python>) : peer)),
  });
}

/** Five numeric columns, and then one-hot runs of 25. */
function oneHotMatrix(rows: number, cols: number, seed = 1): Matrix {
  const { data } = uniformMatrix(rows, cols, seed);
  for (let i = 0; i < rows; i++) {
    for (let at = i * cols + 5; at < (i + 1) * cols; at += 25) {
      const category = Math.floor(25 * data[at]);
      data.fill(0, at, at + 25)[at + category] = 1;
    }
  }
  return { rows, cols, data };
}

const fullTree = tree({ minLeafSize: 1 });
const fullForest = (count: number, maxFeatures: number) => forest({ trees: count, maxFeatures, minLeafSize: 1 });
const usual = { rounds: 100, maxLeaves: 31, learningRate: 0.1, minLeafSize: 20 };
const boosted = boosting(usual);
const unlimited = { maxDepth: 1000 };

export const workloads = [
  training('tree, minLeafSize 1, 100,000 × 20, q 10,000', () => friedman(100_000, 20, 10_000), fullTree, [
    exactTree('', 4),
    deepbox('DecisionTreeRegressor', unlimited, 10),
  ]),
  training(
    'forest, 50 full trees, all features, 20,000 × 10, q 5,000',
    () => friedman(20_000, 10, 5000),
    fullForest(50, 10),
    [randomForest(50, 5), deepbox('RandomForestRegressor', { ...unlimited, nEstimators: 50, maxFeatures: 10 }, 5)],
  ),
  training('boosting, 100 rounds of 31 leaves, 200,000 × 20, q 10,000', () => friedman(200_000, 20, 10_000), boosted, [
    histogram(2),
    xgboost(2),
    lightGBM('', 2),
    deepboxBoosting(10),
  ]),
  workload({
    name: 'boosting, predicting 200,000 × 20 with 100 trees of 31 leaves',
    data: () => friedman(50_000, 20, 200_000),
    ours: ({ X, y, query }) => {
      const model = boosted.fit(X, y);
      return () => model.predict(query);
    },
    peers: [xgboost(2), lightGBM()].map(afterFit('learner.predict(query)')),
  }),

  training(
    'tree, depth 6, skewed 100,000 × 20',
    () => friedman(100_000, 20, 1000, skewedMatrix),
    tree({ maxDepth: 6 }),
    [exactTree('max_depth=6')],
  ),
  training('tree, pruned with no options, 20,000 × 10', () => friedman(20_000, 10), tree(), [exactTree('')]),
  training('tree, linear leaves, 20,000 × 10', () => friedman(20_000, 10), tree({ leaf: 'linear' }), []),
  training('forest, small: 100 trees, 300 × 8', () => friedman(300, 8), fullForest(100, 8), [randomForest(100)]),
  training('forest, no options, skewed 3,000 × 10', () => friedman(3000, 10, 1000, skewedMatrix), forest(), [
    randomForest(100),
  ]),
  training(
    'forest, one-hot: 10 trees, 10,000 × 105',
    () => friedman(10_000, 105, 1000, oneHotMatrix),
    fullForest(10, 105),
    [randomForest(10)],
  ),
  training('boosting, small: 500 × 8', () => friedman(500, 8), boosted, [lightGBM(), deepboxBoosting(10)]),
  training('boosting, wide: 5,000 × 200', () => friedman(5000, 200), boosted, [lightGBM()]),
  training('boosting, skewed 50,000 × 20', () => friedman(50_000, 20, 10_000, skewedMatrix), boosted, [lightGBM()]),
  training('boosting, one-hot: 50,000 × 105', () => friedman(50_000, 105, 10_000, oneHotMatrix), boosted, [lightGBM()]),
  training('boosting, large: 1,000,000 × 10', () => friedman(1_000_000, 10, 10_000), boosted, [lightGBM()]),
  training(
    'boosting, absolute loss, 50,000 × 10',
    () => friedman(50_000, 10, 10_000),
    boosting({ ...usual, loss: 'absolute' }),
    [lightGBM('objective="l1"')],
  ),
  training('boosting, no options, 20,000 × 10', () => friedman(20_000, 10, 10_000), boosting(), [lightGBM()]),
  workload({
    name: 'boosting, predictOne on number[][], q 2,000',
    data: () => friedman(10_000, 20, 2000),
    ours: ({ X, y, query }) => {
      const model = boosted.fit(toRows(X), Array.from(y));
      const rows = toRows(query);
      return () => rows.map((row) => model.predictOne(row));
    },
    peers: [lightGBM()].map(afterFit('[learner.booster_.predict(row[None], num_threads=1) for row in query]')),
  }),
  workload({
    name: 'contributions, 100 trees of 31 leaves, q 1,000',
    data: () => {
      const { X, y, query } = friedman(10_000, 20);
      return { X, y, query };
    },
    ours: ({ X, y, query }) => {
      const model = boosted.fit(X, y);
      return () => trees.contributions(model, query);
    },
    peers: [lightGBM()].map(afterFit('learner.predict(query, pred_contrib=True)')),
  }),
];
