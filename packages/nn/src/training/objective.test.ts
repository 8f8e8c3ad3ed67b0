import { bothWays, expectClose, friedman } from '@predictors/conformance';
import { createRandom, readTraining } from '@predictors/core';
import { describe, expect } from 'vitest';
import type { Activation } from '../activation';
import { mlpModel } from '../mlpModel';
import { createNetwork } from './network';
import { createObjective, type Loss } from './objective';

// More rows than one pass takes, and no size a multiple of a tile.
const { X, y } = friedman(70, 3);
const Y = y.map((value, i) => [value / 30, X[i][0] ** 2]);
const weights = y.map((_, i) => 1 + (i % 3));
const totalWeight = weights.reduce((sum, weight) => sum + weight);

const LOSSES: Record<Loss, (r: number) => number> = {
  squared: (r) => r * r,
  huber: (r) => (Math.abs(r) <= 0.25 ? r * r : 0.5 * Math.abs(r) - 0.0625),
  absolute: Math.abs,
};

describe.each<[Activation, Activation, Loss]>([
  ['relu', 'identity', 'squared'],
  ['relu', 'sigmoid', 'huber'],
  ['sigmoid', 'identity', 'absolute'],
  ['sigmoid', 'tanh', 'squared'],
  ['tanh', 'identity', 'huber'],
  ['identity', 'relu', 'absolute'],
])('%s layers, %s output, %s loss', (activation, outputActivation, loss) => {
  bothWays('has the loss of the folded model in doubles, and the gradient of its finite differences', () => {
    const network = createNetwork([3, 9, 5, 2], activation, outputActivation, createRandom());
    const objective = createObjective(network, readTraining('mlp', X, Y, { weights }), loss);
    const spreads = objective.deltas.map((delta) => 4 * delta);
    const lossInDoubles = () => {
      const { data } = mlpModel({ layers: objective.matrices(), activation, outputActivation, vector: true }).predict(
        X,
      );
      const losses = Y.flatMap((row, i) =>
        row.map((target, j) => weights[i] * LOSSES[loss]((data[2 * i + j] - target) / spreads[j])),
      );
      return losses.reduce((sum, value) => sum + value) / totalWeight / 2;
    };
    expectClose(objective.score(0, 70, 70, () => {}).scaled, lossInDoubles(), 1e-5);

    const { f32, layers } = network;
    const apart = (layers[2].bias - layers[0].weights) / 4 + layers[2].width;
    const places = layers.flatMap(({ inputs, outputs, width, weights, bias }) =>
      [bias / 4, ...Array.from({ length: inputs }, (_, k) => weights / 4 + k * width)].flatMap((start) =>
        Array.from({ length: outputs }, (_, j) => start + j),
      ),
    );
    const differences = places.map((at) => {
      const value = f32[at];
      const [above, below] = [1e-6, -1e-6].map((step) => {
        f32[at] = value + step;
        return { parameter: f32[at], loss: lossInDoubles() };
      });
      f32[at] = value;
      return (above.loss - below.loss) / (above.parameter - below.parameter);
    });
    expect(Math.max(...differences.map(Math.abs))).toBeGreaterThan(0.01);
    const gradient = places.map((at) => f32[at + apart]);
    expectClose(gradient, differences, 2e-6);
  });
});
