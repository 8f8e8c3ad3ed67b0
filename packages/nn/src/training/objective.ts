import { fail, type Training } from '@predictors/core';
import type { Activation } from '../activation';
import { PASS_ROWS, type WorkingNetwork } from './network';
import { meanScaling, medianScaling } from './scaling';

export type Loss = 'squared' | 'huber' | 'absolute';

/** Weighted means over some rows and all targets. */
export interface Score {
  /** In the units of y. */
  readonly loss: number;
  /** On the scaled targets, as it is minimised. */
  readonly scaled: number;
  /** Residual times slope, with a cap on each row: the noise level that the weight decay follows. */
  readonly noise: number;
}

/** The Huber threshold if none is given, in spreads of y. */
const DELTA = 0.25;
/** Wild outliers are brought in to this many spreads, so that 32 bits hold their squares. */
const FARTHEST = 1e12;

/** Sets a network to work on a table: scales the rows, scores the outputs, and undoes the scaling in θ. */
export function createObjective(network: WorkingNetwork, { X, Y, weights }: Training, loss: Loss, delta?: number) {
  const { f32, layers, table, order } = network;
  const { input, inputWidth } = layers[0];
  const { output, errors, width, bias, activation } = layers[layers.length - 1];
  const { rows, cols, data } = X;
  const { cols: targets, data: y } = Y;
  const total = weights?.reduce((sum, weight) => sum + weight) ?? rows;
  const shares = weights?.map((weight) => (weight / total) * rows) ?? new Float64Array(rows).fill(1);

  const { centers: xCenters, spreads: xSpreads } = meanScaling(X, shares);
  const { centers, spreads } = (loss === 'squared' ? meanScaling : medianScaling)(Y, shares);
  for (let j = 0; j < targets && activation !== 'identity'; j++) {
    checkReach(activation, centers[j]);
    // A shift cannot be folded through an activation, and a scale only through the ReLU.
    if (activation === 'relu') {
      spreads[j] ||= centers[j];
      f32[bias / 4 + j] = centers[j] / spreads[j] || 0;
    } else spreads[j] = 1;
    centers[j] = 0;
  }
  const xScales = xSpreads.map(invert);
  const yScales = spreads.map(invert);
  const absolute = loss === 'absolute';
  const thresholds = yScales.map((scale) => (loss === 'huber' ? (delta && scale ? delta * scale : DELTA) : Infinity));
  const sums = new Float64Array(targets + 2);

  for (let i = 0, at = 0; i < rows; i++) {
    order[i] = i;
    for (let j = 0; j < cols; j++) table[at++] = clamp((data[i * cols + j] - xCenters[j]) * xScales[j], FARTHEST);
    for (let j = 0; j < targets; j++) table[at++] = clamp((y[i * targets + j] - centers[j]) * yScales[j], FARTHEST);
    table[at++] = shares[i];
  }

  function compare(count: number, perRow: number): void {
    for (let j = 0; j < targets; j++) {
      const threshold = thresholds[j];
      let sum = 0;
      let noise = 0;
      let weight = 0;
      for (let i = 0, row = (input >> 2) + cols; i < count; i++, row += inputWidth) {
        const share = f32[row + targets];
        const r = f32[(output >> 2) + i * width + j] - f32[row + j];
        const slope = absolute ? Math.sign(r) : clamp(r, threshold);
        f32[(errors >> 2) + i * width + j] = share * slope * perRow;
        sum += share * slope * (absolute ? r : 2 * r - slope);
        noise += share * Math.min(slope * r, 1);
        weight += share;
      }
      sums[j] += sum;
      sums[targets] += noise;
      sums[targets + 1] += weight;
    }
  }

  return {
    /** Each target's Huber threshold, in its units. */
    deltas: Array.from(spreads, (spread) => delta ?? DELTA * spread),

    /** Scores the rows `order[start..end)`. With a `batchSize` it also adds their part of a batch's gradient. */
    run(start: number, end: number, batchSize = 0): void {
      for (; start < end; start += PASS_ROWS) {
        const count = Math.min(PASS_ROWS, end - start);
        network.forward(start, count);
        compare(count, 1 / (batchSize || 1));
        if (batchSize) network.backward(count);
      }
    },

    /** The score of the rows run since it was last taken. */
    takeScore(): Score {
      const weight = sums[targets + 1] || 1;
      const score = { loss: 0, scaled: 0, noise: sums[targets] / weight };
      for (let j = 0; j < targets; j++) {
        score.scaled += sums[j] / weight;
        score.loss += (sums[j] / weight) * spreads[j] * (absolute ? 1 : spreads[j]);
      }
      sums.fill(0);
      return score;
    },

    /** The θ matrices in the data's units. */
    matrices(): Float64Array[][] {
      return layers.map(({ inputs, outputs, width, weights, bias }, l) => {
        const theta = Array.from({ length: inputs + 1 }, (_, k) => {
          const start = k ? weights / 4 + (k - 1) * width : bias / 4;
          return new Float64Array(f32.subarray(start, start + outputs));
        });
        for (let j = 0; j < outputs; j++) {
          for (let k = 0; k < inputs && !l; k++) {
            theta[k + 1][j] *= xScales[k];
            theta[0][j] -= theta[k + 1][j] * xCenters[k];
          }
          if (l < layers.length - 1) continue;
          for (const row of theta) row[j] *= spreads[j];
          theta[0][j] += centers[j];
        }
        return theta;
      });
    },
  };
}

function clamp(x: number, limit: number): number {
  return x > limit ? limit : x < -limit ? -limit : x;
}

function invert(spread: number): number {
  return spread && 1 / spread;
}

function checkReach(activation: Activation, center: number): void {
  if (center < (activation === 'tanh' ? -1 : 0) || (center > 1 && activation !== 'relu')) {
    fail('mlp', `y lies around ${center}, which outputActivation "${activation}" cannot reach; leave that option out`);
  }
}
