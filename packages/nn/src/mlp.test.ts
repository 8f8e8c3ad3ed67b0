import { bothWays, describeShared, expectClose, friedman, readShared, readSharedCsv } from '@predictors/conformance';
import { describe, expect, it } from 'vitest';
import { type MlpModel, type MlpOptions, mlp, mlpModel } from './index';

const { X, y } = friedman(600, 5);
const unseen = friedman(500, 5, 2, 0);
const quick = { hidden: [32, 16], epochs: 100 };

function rmse(model: MlpModel, table: { X: number[][]; y: number[] }): number {
  return Math.sqrt(model.predict(table.X).reduce((sum, p, i) => sum + (p - table.y[i]) ** 2, 0) / table.y.length);
}

describe('fitting', () => {
  it('gets well inside the noise with no options', () => {
    const model = mlp().fit(X, y);
    expect(rmse(model, unseen)).toBeLessThan(0.7);
    expect(model.converged).toBe(true);
    expect(mlpModel({ layers: model.layers }).predict(unseen.X)).toEqual(model.predict(unseen.X));
  });

  it('follows a curve from 50 exact points, and does not follow noise', () => {
    const curve = (points: number[][]) => ({ X: points, y: points.map(([x]) => Math.sin(9 * x)) });
    const exact = curve(Array.from({ length: 50 }, (_, i) => [i / 49]));
    expect(rmse(mlp().fit(exact.X, exact.y), curve(unseen.X.map(([x]) => [x])))).toBeLessThan(0.03);
    const noise = friedman(200, 1, 3, 1000).y;
    expect(rmse(mlp().fit(X.slice(0, 200), noise), unseen)).toBeLessThan(250);
  });

  it.each<MlpOptions>([
    { activation: 'tanh' },
    { activation: 'sigmoid' },
    { outputActivation: 'relu' },
    { hidden: [130, 3], epochs: 200 },
    { batchSize: 1, epochs: 20 },
    { batchSize: 1024, epochs: 600 },
  ])('learns with %j', (options) => {
    // The best straight fit misses by 2.4.
    expect(rmse(mlp({ ...quick, ...options }).fit(X, y), unseen)).toBeLessThan(1.2);
  });

  bothWays('reaches ridge regression’s answer with no hidden layer', () => {
    // On standardised columns the slope is the correlation over 1 + λ.
    const options = { hidden: [], epochs: 1000, earlyStopping: false, weightDecay: 0.25 };
    expectClose(mlp(options).fit([1, 2, 3, 4, 5], [3, 5, 7, 9, 11]).layers[0], [2.2, 1.6], 1e-3);
  });

  it.each([
    ['squared', 16 / 6],
    ['absolute', 1],
    ['huber', 1.4],
  ] as const)('finds the best constant for the weighted %s loss', (loss, expected) => {
    const delta = loss === 'huber' ? 2 : undefined;
    const learner = mlp({ hidden: [], loss, delta, epochs: 2000, earlyStopping: false });
    const model = learner.fit([[], [], [], []], [0, 1, 2, 11], { weights: [1, 3, 1, 1] });
    expectClose(model.predictOne([]), expected, 0.01);
    expect(model.delta).toBe(delta);
  });

  it('fits the same in any units', () => {
    const inUnits = (rows: number[][]) => rows.map(([a, b, c, ...rest]) => [1990 + 30 * a, 1e9 * b, 1e-9 * c, ...rest]);
    const learner = mlp({ ...quick, activation: 'tanh', epochs: 10 });
    const prices = y.map((value) => 1e7 + 1e5 * value);
    const predicted = learner.fit(inUnits(X), prices).predict(inUnits(unseen.X));
    const converted = predicted.map((price) => (price - 1e7) / 1e5);
    expectClose(converted, learner.fit(X, y).predict(unseen.X), 1e-3);
  });

  it('fits targets of very different sizes equally well', () => {
    const Y = X.map((row, i) => [1e6 * y[i], 1e-6 * row[0] * row[4]]);
    const [large, small] = mlp(quick).fit(X, Y).predictOne([0.5, 0.5, 0.5, 0.5, 0.5]);
    expectClose([large / 14.571e6, small / 0.25e-6], [1, 1], 0.1);
  });

  it('ignores a column that was constant, whatever it holds later', () => {
    const widened = X.map((row) => [...row, 3]);
    const model = mlp({ epochs: 2 }).fit(widened, y);
    expect(model.predictOne([...X[0], 1e9])).toBe(model.predictOne(widened[0]));
  });

  it.each(['huber', 'absolute'] as const)('resists wild targets with the %s loss', (loss) => {
    for (const wild of [1000, 1e300]) {
      const spoiled = y.map((value, i) => (i % 10 ? value : wild));
      expect(rmse(mlp({ ...quick, loss }).fit(X, spoiled), unseen)).toBeLessThan(1.2);
    }
  });
});

describe('steps', () => {
  it('yields each epoch with its loss in the units of y', () => {
    const steps = [...mlp({ ...quick, earlyStopping: false }).steps(X, y)];
    expect(steps.map(({ step }) => step)).toEqual(Array.from({ length: 100 }, (_, i) => i + 1));
    expect(steps.every(({ validationLoss }) => validationLoss === undefined)).toBe(true);
    expectClose(steps[99].loss, rmse(steps[99].model(), { X, y }) ** 2, 0.01);
  });

  it('stops early, and restores the weights that did best on the held-out rows', () => {
    const noisy = friedman(100, 5, 1, 5);
    const epochs: { loss: number; layers: unknown }[] = [];
    const model = mlp({ epochs: 200, earlyStopping: true }).fit(noisy.X, noisy.y, {
      onProgress: ({ validationLoss = NaN, model }) => epochs.push({ loss: validationLoss, layers: model().layers }),
    });
    const best = epochs.reduce((a, b) => (b.loss < a.loss ? b : a));
    expect(epochs.length).toBeLessThan(200);
    expect(best).not.toBe(epochs.at(-1));
    expect(model.layers).toEqual(best.layers);
    expect(model.converged).toBe(true);
  });

  it('says when the epochs ran out first', () => {
    expect(mlp({ epochs: 2 }).fit(X, y).converged).toBe(false);
  });
});

describe('refusals', () => {
  bothWays('a run that diverges says what to change', () => {
    for (const activation of ['relu', 'tanh'] as const) {
      for (const learningRate of [100, 1e30, 1e300]) {
        const learner = mlp({ hidden: [16, 16], epochs: 5, activation, learningRate });
        expect(() => learner.fit(X, y)).toThrow(/^mlp: training diverged in epoch \d; set learningRate well below/);
      }
    }
  });

  it.each<[MlpOptions, RegExp]>([
    [{ hidden: [1e5, 1e5] }, /too many for memory; make hidden smaller/],
    [{ hidden: [2 ** 40] }, /too many for memory/],
    [{ hidden: [8, 0] }, /hidden must be a list in which each is a whole number from 1/],
    [{ hidden: 8 as never }, /hidden must be a list/],
    [{ activation: 'gelu' as never }, /activation must be one of "relu"/],
    [{ epochs: 1e9 }, /epochs must be a whole number from 1 to 1000000/],
    [{ delta: 1 }, /delta needs loss "huber"/],
    [{ outputActivation: 'sigmoid' }, /outputActivation "sigmoid" cannot reach/],
  ])('%j', (options, message) => {
    expect(() => mlp(options).fit(X, y)).toThrow(message);
  });
});

describeShared('with no options on real tables', () => {
  it.each([
    ['concrete.csv', 'compressive_strength', 0.92],
    ['energy_efficiency.csv', 'heatload', 0.92],
    ['diabetes.csv', 'progression', 1.08],
  ])('holds its error on %s against MLPRegressor’s', (file, target, ratio) => {
    const records = readSharedCsv(file);
    const names = Object.keys(records[0]).filter((name) => name !== target && name !== 'coolload');
    const [training, test] = [false, true].map((isTest) => {
      const part = records.filter((_, i) => (i % 5 === 0) === isTest);
      return { X: part.map((row) => names.map((name) => +row[name])), y: part.map((row) => +row[target]) };
    });
    const peer = JSON.parse(readShared('answers/accuracy.json'))[file].mlp;
    expect(rmse(mlp().fit(training.X, training.y), test) / peer).toBeLessThan(ratio);
  });
});
