import { fail, indices, type Training } from '@predictors/core';
import { PASS_ROWS, type WorkingNetwork } from './network';
import { meanScaling, medianScaling } from './scaling';

export type Loss = 'squared' | 'huber' | 'absolute';

/** Weighted means over some rows and all targets. */
export interface Score {
  /** In the units of y. */
  loss: number;
  /** On the scaled targets, as it is minimised. */
  scaled: number;
  /** Residual times slope, with a cap on each row: the noise level that the weight decay follows. */
  noise: number;
}

/** The Huber threshold if none is given, in spreads of y. */
const DELTA = 0.25;
/** Wild outliers are brought in to this many spreads, so that 32 bits hold their squares. */
const FARTHEST = 1e12;

/** Sets a network to work on a table: scales the rows, scores the outputs, and undoes the scaling in θ. */
export function createObjective(network: WorkingNetwork, { X, Y, weights }: Training, loss: Loss, delta?: number) {
  const { f32, layers } = network;
  const { input, inputWidth } = layers[0];
  const { output, errors, width, bias, activation } = layers[layers.length - 1];
  const { rows, cols } = X;
  const targets = Y.cols;
  const length = cols + targets;
  const table = new Float32Array(rows * length);
  const order = indices(rows);
  const absolute = loss === 'absolute';
  const total = weights?.reduce((sum, weight) => sum + weight) ?? rows;
  const shares = weights?.map((weight) => (weight / total) * rows) ?? new Float64Array(rows).fill(1);
  const column = new Float64Array(rows);
  let baseline = 0;

  // The inputs' columns and then the targets'.
  const scalings = Array.from({ length }, (_, j) => {
    const isTarget = j >= cols;
    const { data, cols: step } = isTarget ? Y : X;
    for (let i = 0, at = isTarget ? j - cols : j; i < rows; i++, at += step) column[i] = data[at];
    let [center, spread] = (isTarget && loss !== 'squared' ? medianScaling : meanScaling)(column, shares);
    if (isTarget && activation !== 'identity') {
      if (center < (activation === 'tanh' ? -1 : 0) || (center > 1 && activation !== 'relu')) {
        fail('mlp', `y lies around ${center}, which outputActivation "${activation}" cannot reach; leave it out`);
      }
      // A shift cannot be folded through an activation, and a scale only through the ReLU.
      spread = activation === 'relu' ? spread || center : 1;
      f32[bias / 4 + j - cols] = center / spread || 0;
      center = 0;
    }
    const scale = spread && 1 / spread;
    const threshold = loss === 'huber' ? (delta ? delta * scale : DELTA) : Infinity;
    for (let i = 0; i < rows; i++) {
      const value = clamp((column[i] - center) * scale, FARTHEST);
      table[i * length + j] = value;
      if (isTarget) baseline += shares[i] * value * (absolute ? Math.sign(value) : clamp(value, threshold));
    }
    return { center, spread, scale, threshold };
  });

  return {
    /** The rows in the order that `score` takes them. */
    order,
    /** About the scaled loss of predicting a constant. */
    baseline: baseline / rows / targets,
    /** Each target's Huber threshold, in its units. */
    deltas: scalings.slice(cols).map(({ spread }) => delta ?? DELTA * spread),

    /**
     * Scores the rows `order[start..end)`. Given `onBatch` it also finds the gradient of half the mean loss, summed over
     * targets, and calls it with the end of each batch.
     */
    score(start: number, end: number, batchSize = end, onBatch?: (end: number) => void): Score {
      const score = { loss: 0, scaled: 0, noise: 0 };
      const perRow = 1 / Math.min(batchSize, end);
      let weight = 0;
      while (start < end) {
        const count = Math.min(PASS_ROWS, end - start, batchSize - (start % batchSize));
        for (let i = 0; i < count; i++) {
          const from = order[start + i] * length;
          const to = (input >> 2) + i * inputWidth;
          for (let j = 0; j < cols; j++) f32[to + j] = table[from + j];
        }
        network.forward(count);
        for (let j = 0; j < targets; j++) {
          const { threshold, spread } = scalings[cols + j];
          let sum = 0;
          for (let i = 0; i < count; i++) {
            const row = order[start + i];
            const share = shares[row];
            const r = f32[(output >> 2) + i * width + j] - table[row * length + cols + j];
            const slope = absolute ? Math.sign(r) / 2 : clamp(r, threshold);
            f32[(errors >> 2) + i * width + j] = share * slope * perRow;
            sum += share * slope * (absolute ? 2 * r : 2 * r - slope);
            score.noise += share * Math.min(slope * r, 1);
            weight += share;
          }
          score.scaled += sum;
          score.loss += sum * spread * (absolute ? 1 : spread);
        }
        start += count;
        if (!onBatch) continue;
        network.backward(count);
        if (start === end || start % batchSize === 0) onBatch(start);
      }
      weight ||= 1;
      return { loss: score.loss / weight, scaled: score.scaled / weight, noise: score.noise / weight };
    },

    /** The θ matrices in the data's units. */
    matrices: () =>
      layers.map(({ inputs, outputs, width, weights, bias }, l) => {
        const theta = Array.from({ length: inputs + 1 }, (_, k) => {
          const start = k ? weights / 4 + (k - 1) * width : bias / 4;
          return new Float64Array(f32.subarray(start, start + outputs));
        });
        for (let j = 0; j < outputs; j++) {
          for (let k = 0; k < inputs && !l; k++) {
            theta[k + 1][j] *= scalings[k].scale;
            theta[0][j] -= theta[k + 1][j] * scalings[k].center;
          }
          if (l < layers.length - 1) continue;
          for (const row of theta) row[j] *= scalings[cols + j].spread;
          theta[0][j] += scalings[cols + j].center;
        }
        return theta;
      }),
  };
}

function clamp(x: number, limit: number): number {
  return Math.abs(x) > limit ? Math.sign(x) * limit : x;
}
