import { type MlpOptions, mlp } from '@predictors/nn';
import { friedman, skewedMatrix, toRows } from '../data';
import { type Data, fitAndPredict } from '../fitting';
import { type Matrix, type Peer, type Workload, workload } from '../workload';

interface Settings extends MlpOptions {
  hidden: number[];
  epochs: number;
  batchSize: number;
  activation?: 'relu' | 'tanh';
}

function regressor({ hidden, epochs, batchSize, activation = 'relu' }: Settings): string {
  return `
import warnings
from sklearn.neural_network import MLPRegressor
warnings.simplefilter("ignore")
learner = MLPRegressor(hidden_layer_sizes=${JSON.stringify(hidden)}, activation="${activation}", max_iter=${epochs},
    batch_size=${batchSize}, n_iter_no_change=${epochs}, random_state=0)`;
}

async function tensorFlow({ hidden, epochs, batchSize, activation = 'relu' }: Settings, { X, y }: Data) {
  const tf = await import('@tensorflow/tfjs-core');
  const { layers, sequential } = await import('@tensorflow/tfjs-layers');
  await import('@tensorflow/tfjs-backend-wasm');
  await tf.setBackend('wasm');
  const tensor = ({ rows, cols, data }: Matrix) => tf.tensor2d(Float32Array.from(data), [rows, cols]);
  const inputs = tensor(X);
  const targets = tensor({ rows: y.length, cols: 1, data: y });
  async function fit() {
    const model = sequential();
    for (const [l, units] of hidden.entries()) {
      model.add(layers.dense({ units, activation, inputShape: l ? undefined : [X.cols] }));
    }
    model.add(layers.dense({ units: 1 }));
    model.compile({ optimizer: 'adam', loss: 'meanSquaredError' });
    await model.fit(inputs, targets, { epochs, batchSize, verbose: 0, yieldEvery: 'never' });
    return (query: Matrix) =>
      tf.tidy(() => (model.predict(tensor(query), { batchSize: query.rows }) as typeof inputs).dataSync());
  }
  return fit;
}

/** Every contender trains on all the rows for the same number of epochs. */
function training(name: string, data: () => Data, settings: Settings, targets: number[] = []): Workload {
  return workload({
    name,
    data,
    ours: fitAndPredict(mlp({ ...settings, earlyStopping: false })),
    peers: [
      {
        name: 'MLPRegressor',
        target: targets[0],
        python: `${regressor(settings)}\ndef run(): return learner.fit(X, y).predict(query)`,
      },
      {
        name: 'TensorFlow.js, wasm',
        target: targets[1],
        js: async (inputs) => {
          const fit = await tensorFlow(settings, inputs);
          return async () => (await fit())(inputs.query);
        },
      },
    ],
  });
}

const usual: Settings = { hidden: [64, 64], epochs: 20, batchSize: 128 };
const brief: Settings = { ...usual, epochs: 5 };
const table = () => friedman(20_000, 10, 5000);
const fitted = `${regressor(brief)}\nlearner.fit(X, y)`;

const scaledRegressor: Peer<Data> = {
  name: 'MLPRegressor, scaled, early stopping',
  python: `
from sklearn.compose import TransformedTargetRegressor
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
network = make_pipeline(StandardScaler(), MLPRegressor(hidden_layer_sizes=(64, 64), early_stopping=True, random_state=0))
def run(): return TransformedTargetRegressor(network, transformer=StandardScaler()).fit(X, y).predict(query)`,
};

export const workloads = [
  training('mlp, 64 and 64, 20 epochs, batch 128, 20,000 × 10, q 5,000', table, usual, [2, 10]),
  training('mlp, narrow: 8, 5 epochs', table, { ...brief, hidden: [8] }),
  training('mlp, wide: 256 and 256, 2 epochs', table, { ...usual, hidden: [256, 256], epochs: 2 }),
  training('mlp, batch 16, 2 epochs', table, { ...usual, batchSize: 16, epochs: 2 }),
  training('mlp, batch 1,024, 20 epochs', table, { ...usual, batchSize: 1024 }),
  training('mlp, tanh, 5 epochs', table, { ...brief, activation: 'tanh' }),
  training('mlp, skewed 10,000 × 100, 5 epochs', () => friedman(10_000, 100, 1000, skewedMatrix), brief),
  workload({
    name: 'mlp, no options, number[][], 2,000 × 10',
    data: () => friedman(2000, 10),
    ours: ({ X, y, query }) => {
      const [rows, targets, queries] = [toRows(X), Array.from(y), toRows(query)];
      return () => mlp().fit(rows, targets).predict(queries);
    },
    peers: [scaledRegressor],
  }),
  workload({
    name: 'mlp, predict, 64 and 64, q 100,000',
    data: () => friedman(5000, 10, 100_000),
    ours: ({ X, y, query }) => {
      const model = mlp(brief).fit(X, y);
      return () => model.predict(query);
    },
    peers: [
      { name: 'MLPRegressor', python: `${fitted}\ndef run(): return learner.predict(query)` },
      {
        name: 'TensorFlow.js, wasm',
        js: async (inputs) => {
          const predict = await (await tensorFlow(brief, inputs))();
          return () => predict(inputs.query);
        },
      },
    ],
  }),
  workload({
    name: 'mlp, predictOne, 64 and 64, q 5,000',
    data: () => friedman(5000, 10, 5000),
    ours: ({ X, y, query }) => {
      const model = mlp(brief).fit(X, y);
      const rows = toRows(query);
      return () => rows.map((row) => model.predictOne(row));
    },
    peers: [
      { name: 'MLPRegressor', python: `${fitted}\ndef run(): return [learner.predict(row[None]) for row in query]` },
      {
        name: 'TensorFlow.js, wasm',
        js: async (inputs) => {
          const predict = await (await tensorFlow(brief, inputs))();
          const rows = toRows(inputs.query).map((row) => ({ rows: 1, cols: row.length, data: Float64Array.from(row) }));
          return () => rows.map((row) => predict(row)[0]);
        },
      },
    ],
  }),
];
