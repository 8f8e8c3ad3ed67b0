import { countInputs, type Sample } from './data/sample';
import type { Family } from './fitting/lookInside';
import { call, type Job, type Recipe } from './fitting/recipe';
import { choice, length, penalty, ratios, type Setting, type Value, whole } from './settings';

export type Values = Readonly<Record<string, Value>>;

export interface Predictor {
  readonly title: string;
  readonly family: Family;
  /** A sentence on what the inside view shows. */
  readonly about: string;
  readonly settings: (sample: Sample) => Record<string, Setting>;
  readonly job: (values: Values, data: Size) => Job;
}

interface Size {
  readonly rows: number;
  readonly inputs: number;
}

export const EPOCHS = 400;

function predictor<Settings extends Record<string, Setting>>(definition: {
  title: string;
  family: Family;
  about: string;
  settings: (sample: Sample) => Settings;
  learner: (values: { [Key in keyof Settings]: Settings[Key]['initial'] }, data: Size) => Recipe;
}): Predictor {
  const { learner, ...rest } = definition;
  return {
    ...rest,
    job: (values, data) => ({ recipe: learner(values as never, data), epoch: values.epoch as number }),
  };
}

const LOSSES = {
  squared: call('linear', 'leastSquares'),
  absolute: call('linear', 'leastAbsolute'),
  Huber: call('linear', 'huber'),
  Tukey: call('linear', 'tukey'),
  largest: call('linear', 'minimax'),
  '90% quantile': call('linear', 'quantile', { q: 0.9 }),
};

function onBases(bases: Recipe[], lambda: number, options?: object): Recipe {
  const step = bases.length > 1 ? call('features', 'concat', bases) : bases[0];
  return call(
    'features',
    'pipeline',
    [step],
    lambda ? call('linear', 'ridge', { lambda, ...options }) : LOSSES.squared,
  );
}

const predictors = {
  line: predictor({
    title: 'Linear',
    family: 'bases',
    about: 'The loss decides which line is best.',
    settings: () => ({ loss: choice('loss', ...(Object.keys(LOSSES) as (keyof typeof LOSSES)[])) }),
    learner: ({ loss }) => LOSSES[loss],
  }),
  polynomial: predictor({
    title: 'Polynomial',
    family: 'bases',
    about: 'Tₖ is the Chebyshev polynomial of degree k: the same curves as plain powers, with less rounding.',
    settings: (sample) => ({ degree: whole('degree', 0, countInputs(sample) > 1 ? 12 : 20, 5), lambda: penalty(0) }),
    learner: ({ degree, lambda }) => onBases([call('features', 'polynomial', { degree })], lambda),
  }),
  rbf: predictor({
    title: 'Radial bases',
    family: 'bases',
    about: 'Each basis is a Gaussian bump of width σ.',
    settings: (sample) => ({
      sigma: length('width σ', sample, 0.005, 0.09),
      lambda: penalty(0.1),
      far: choice('far away', 'a constant', 'a line'),
    }),
    learner({ sigma, lambda, far }, { rows, inputs }) {
      const centers = 50 * inputs;
      const bumps = call('features', 'rbf', rows > 2 * centers ? { sigma, centers } : { sigma });
      if (far === 'a constant') return onBases([bumps], lambda);
      return onBases([call('features', 'passthrough'), bumps], lambda, { unpenalized: [0, 1].slice(0, inputs) });
    },
  }),
  spline: predictor({
    title: 'Spline',
    family: 'bases',
    about: 'Each basis is a cubic B-spline of one input, and is 0 beyond a few knots.',
    settings: () => ({ knots: whole('knots', 2, 40, 8), lambda: penalty(0.001) }),
    learner: ({ knots, lambda }) => onBases([call('features', 'spline', { knots })], lambda),
  }),
  seasons: predictor({
    title: 'Trend and seasons',
    family: 'bases',
    about: 'A polynomial carries the trend, and sines and cosines the seasons.',
    settings(sample) {
      const period = sample.period ?? (sample.ranges[0][1] - sample.ranges[0][0]) * 0.6;
      return {
        harmonics: whole('harmonics', 1, 5, 2),
        period: ratios('period', period / 4, period * 4, period),
        degree: whole('trend degree', 0, 6, 1),
      };
    },
    learner: ({ harmonics, period, degree }) =>
      onBases([call('features', 'polynomial', { degree }), call('features', 'fourier', { period, harmonics })], 0),
  }),
  knn: predictor({
    title: 'Nearest neighbours',
    family: 'weights',
    about: 'The prediction is the mean of the k nearest points.',
    settings: () => ({ k: ratios('k', 1, 70, 7, Math.round), weighting: choice('weights', 'uniform', 'distance') }),
    learner: ({ k, weighting }, { rows }) => call('neighbors', 'knn', { k: Math.min(k, rows), weighting }),
  }),
  soft: predictor({
    title: 'Soft neighbours',
    family: 'weights',
    about: 'A point at distance d has a weight in proportion to exp(−d²/ρ²).',
    settings: (sample) => ({ rho: length('length ρ', sample, 0.002, 0.05) }),
    learner: ({ rho }) => call('neighbors', 'softNeighbors', { rho }),
  }),
  kernel: predictor({
    title: 'Kernel average',
    family: 'weights',
    about: 'Nadaraya and Watson’s smoother: the mean under a Gaussian window.',
    settings: (sample) => ({ bandwidth: length('bandwidth', sample, 0.005, 0.04) }),
    learner: ({ bandwidth }) => call('neighbors', 'nadarayaWatson', { bandwidth }),
  }),
  local: predictor({
    title: 'Local linear',
    family: 'weights',
    about: 'A line is fitted under a Gaussian window. Near an edge, some weights turn negative to follow the slope.',
    settings: (sample) => ({ bandwidth: length('bandwidth', sample, 0.005, 0.04) }),
    learner: ({ bandwidth }) => call('neighbors', 'localLinear', { bandwidth }),
  }),
  loess: predictor({
    title: 'LOESS',
    family: 'weights',
    about: 'A polynomial is fitted to the nearest share of the points.',
    settings: () => ({ span: ratios('span', 0.05, 1, 0.3), degree: whole('local degree', 0, 2, 2) }),
    learner: ({ span, degree }) => call('neighbors', 'loess', { span, degree, robustIterations: 0 }),
  }),
  tree: predictor({
    title: 'Tree',
    family: 'tree',
    about: 'The query takes the upper branch where the test holds.',
    settings: () => ({ depth: whole('depth', 0, 12, 3), leaf: choice('leaves', 'mean', 'linear') }),
    learner: ({ depth, leaf }) => call('trees', 'tree', { maxDepth: depth, leaf }),
  }),
  forest: predictor({
    title: 'Random forest',
    family: 'tree',
    about: 'This is the first tree. The forest averages many, each grown on its own resample.',
    settings: () => ({ depth: whole('depth', 1, 12, 5), trees: ratios('trees', 1, 200, 40, Math.round) }),
    learner: ({ depth, trees }) => call('trees', 'forest', { trees, maxDepth: depth }),
  }),
  boosting: predictor({
    title: 'Boosted trees',
    family: 'tree',
    about: 'This is the first tree. Each adds a small correction to those before it.',
    settings: () => ({
      rounds: ratios('rounds', 1, 500, 40, Math.round),
      leaves: whole('leaves', 2, 16, 4),
      loss: choice('loss', 'squared', 'absolute', 'huber'),
    }),
    learner: ({ rounds, leaves, loss }) =>
      call('trees', 'boosting', { rounds, maxLeaves: leaves, minLeafSize: 2, learningRate: 0.1, loss }),
  }),
  network: predictor({
    title: 'Neural network',
    family: 'network',
    about: 'Each box shows a unit’s output across the plot. Blue weights are positive and orange ones negative.',
    settings: () => ({
      epoch: whole('epoch', 1, EPOCHS, EPOCHS),
      layers: whole('layers', 1, 4, 2),
      units: whole('units', 1, 10, 6),
      activation: choice('activation', 'tanh', 'relu', 'sigmoid'),
    }),
    learner: ({ layers, units, activation }) =>
      call('nn', 'mlp', {
        hidden: Array(layers).fill(units),
        activation,
        epochs: EPOCHS,
        weightDecay: 0,
        learningRate: 0.03,
        earlyStopping: false,
      }),
  }),
};

export type PredictorName = keyof typeof predictors;
export const PREDICTORS: Record<PredictorName, Predictor> = predictors;
