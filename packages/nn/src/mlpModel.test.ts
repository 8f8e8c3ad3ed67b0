import { bothWays, expectClose, flat } from '@predictors/conformance';
import { createRandom } from '@predictors/core';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Activation, activations, load, mlpModel } from './index';

// The example network of Stanford's EE104 lecture on predictors.
const theta1 = [
  [0.8, 0.1, 1.3, 1.2],
  [-0.5, 0.7, 0.8, 2.9],
  [-1.8, 0.2, -1.5, -0.6],
];
const theta2 = [
  [1.4, 1.1],
  [-0.1, -0.9],
  [0.5, 0.2],
  [-0.4, 0.9],
  [-0.4, -0.1],
];
const theta3 = [[0.9], [0.7], [0.5]];
const lecture = { layers: [theta1, theta2, theta3] };

const FUNCTIONS: Record<Activation, (x: number) => number> = {
  relu: (x) => Math.max(x, 0),
  sigmoid: (x) => Math.exp(x) / (1 + Math.exp(x)),
  tanh: (x) => Math.sinh(x) / Math.cosh(x),
  identity: (x) => x,
};

describe('mlpModel', () => {
  bothWays('gives the lecture’s example, worked by hand', () => {
    // biome-ignore format: a row for each point
    const points = [[0, 0], [1, 1], [-1, -1]];
    expectClose(mlpModel(lecture).predict(points), [1.884, 1.827, 1.158], 1e-14);
  });

  bothWays('is h(θᵀ(1, z)) at every layer, with the same bits for one row as for many', () => {
    const activation = fc.constantFrom(...(Object.keys(FUNCTIONS) as Activation[]));
    const sizes = fc.array(fc.integer({ min: 1, max: 11 }), { minLength: 2, maxLength: 4 });
    const rows = fc.integer({ min: 1, max: 40 });
    const property = fc.property(sizes, rows, activation, activation, fc.nat(), (sizes, rows, hidden, last, seed) => {
      const random = createRandom(seed);
      const draw = (rows: number, length: number) =>
        Array.from({ length: rows }, () => Array.from({ length }, () => 2 * random() - 1));
      const layers = sizes.slice(1).map((size, l) => draw(sizes[l] + 1, size));
      const X = draw(rows, sizes[0]);
      const expected = X.map((x) =>
        layers.reduce((z, theta, l) => {
          const h = FUNCTIONS[l < layers.length - 1 ? hidden : last];
          return theta[0].map((_, j) => h(z.reduce((sum, value, k) => sum + theta[k + 1][j] * value, theta[0][j])));
        }, x),
      );
      const model = mlpModel({ layers, activation: hidden, outputActivation: last, vector: true });
      expectClose(model.predict(X), expected, 1e-12);
      expect(flat(X.map(model.predictOne))).toEqual(flat(model.predict(X)));
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });

  it('saturates without overflow', () => {
    const curve = (outputActivation: Activation) => mlpModel({ layers: [[[0], [1]]], outputActivation });
    expect(flat(curve('sigmoid').predict([-1e300, 1e300]))).toEqual([0, 1]);
    expect(flat(curve('tanh').predict([-1e300, 1e300]))).toEqual([-1, 1]);
  });

  it('names the row at which the sums overflow', () => {
    const model = mlpModel({ layers: [[[0], [1e308], [-1e308]]] });
    // biome-ignore format: a row for each point
    expect(() => model.predict([[1, 1], [9, 9]])).toThrow(/^mlpModel: X row 1 overflows/);
    expect(() => model.predictOne([9, 0])).toThrow(RangeError);
  });

  it('loads version 1, and saves it unchanged', () => {
    const saved = {
      kind: 'mlpModel',
      version: 1,
      layers: [[['-0'], [2]]],
      activation: 'tanh',
      outputActivation: 'identity',
      converged: true,
      weightDecay: 0.5,
      delta: [3],
      vector: true,
    };
    const model = load(saved, { mlpModel });
    expect(model.predictOne([4] as never)).toEqual(Float64Array.of(8));
    expect(model.toJSON()).toStrictEqual(saved);
  });

  it('keeps a read-only copy of θ', () => {
    const layers = structuredClone(lecture.layers);
    const model = mlpModel({ layers });
    layers[2][0][0] = 100;
    expect(model.layers).toEqual(lecture.layers);
    expect([model.layers, model.layers[0], model.layers[0][0]].every(Object.isFrozen)).toBe(true);
  });

  it.each([
    [[theta1, theta3], /layers\[1\] has 3 rows, but needs 5/],
    [[theta1, theta2.with(3, [1])], /layers\[1\]\[3\] must be a list of 2/],
    [[theta1.with(1, [1, NaN, 1, 1])], /layers\[0\]\[1\]\[1\] must be a finite number, not NaN/],
    [theta1, /layers\[0\] must be rows of numbers/],
    [[], /layers must be a list of θ matrices/],
  ])('refuses misshapen layers by name (%#)', (layers, message) => {
    expect(() => mlpModel({ layers } as never)).toThrow(message);
  });
});

describe('activations', () => {
  const model = mlpModel(lecture);
  const atOnes = [[0, 1, 0.6, 3.5], [0.26, 1.49], [1.827]];

  it('gives each layer of the lecture’s example, ending at the prediction', () => {
    const outputs = activations(model, [1, 1]);
    expect(outputs.map((z) => z.length)).toEqual([4, 2, 1]);
    expectClose(outputs, atOnes, 1e-14);
    expect(outputs[2][0]).toBe(model.predictOne([1, 1]));
  });

  it('sees through wrappers', () => {
    const transform = (records: { size: number }[]) => records.map(({ size }) => [size, size]);
    expectClose(activations({ model: { transform, model } }, { size: 1 }), atOnes, 1e-14);
  });

  it('refuses other models and bad inputs', () => {
    expect(() => activations({}, [1, 1])).toThrow(/^activations: model must come from mlp/);
    expect(() => activations(model, [1])).toThrow(/each row must have 2/);
    expect(() => activations(model, [1, NaN])).toThrow(/column 1 is NaN/);
  });
});
