import { createHeap, fail, link, type Random } from '@predictors/core';
import { type Activation, floorOf } from '../activation';
import { backpropagationKernel } from '../kernels/generated/backpropagation';

/** The most rows in one pass. A larger batch is summed over several, which keeps a pass in the cache. */
export const PASS_ROWS = 64;

const MAX_PARAMETERS = 1e7;

export type WorkingNetwork = ReturnType<typeof createNetwork>;

/**
 * A network in 32-bit floats with all the memory that training it takes. `sizes` runs from inputs to outputs.
 * Places are addresses in bytes, and rows are padded to a `width` that the kernels can take.
 */
export function createNetwork(sizes: readonly number[], hidden: Activation, last: Activation, random: Random) {
  const widths = sizes.map(pad);
  let weightCount = 0;
  let units = 0;
  for (let l = 1; l < sizes.length; l++) {
    weightCount += widths[l - 1] * widths[l];
    units += widths[l];
  }
  const count = weightCount + units;
  if (count > MAX_PARAMETERS) {
    fail('mlp', `layers of ${sizes} need over ${MAX_PARAMETERS} parameters, too many for memory; make hidden smaller`);
  }
  // After θ come its gradient, Adam's two moments, the best θ so far and the transposed weights.
  const [heap, [theta, zeros, passes]] = createHeap('mlp', [
    24 * count,
    4 * units,
    4 * PASS_ROWS * (widths[0] + 2 * units),
  ]);
  const f32 = new Float32Array(heap.f64.buffer);
  const parameters = f32.subarray(theta / 4);
  const { multiply, squash, applySlope, transpose, adam } = link(heap, backpropagationKernel);

  let weights = theta;
  let bias = theta + 4 * weightCount;
  let input = passes;
  let output = passes + 4 * PASS_ROWS * widths[0];
  const layers = sizes.slice(1).map((outputs, l) => {
    const inputs = sizes[l];
    const inputWidth = widths[l];
    const width = widths[l + 1];
    const isLast = l === sizes.length - 2;
    const activation = isLast ? last : hidden;
    const bound = (isLast ? 0.5 : hidden === 'sigmoid' ? 4 : 1) / Math.sqrt(inputs);
    for (let k = 0; k < inputs; k++) {
      for (let j = 0; j < outputs; j++) {
        const weight = bound * (2 * random() - 1);
        f32[weights / 4 + k * width + j] = weight;
        // Each unit of the first layer bends at a point of its own among the standardised inputs.
        if (!l && !isLast) f32[bias / 4 + j] += 1.7 * weight * (2 * random() - 1);
      }
    }
    const errors = output + 4 * PASS_ROWS * width;
    const layer = { inputs, outputs, inputWidth, width, weights, bias, input, output, errors, activation };
    weights += 4 * inputWidth * width;
    bias += 4 * width;
    input = output;
    output += 8 * PASS_ROWS * width;
    return layer;
  });
  let updates = 0;
  let transposed = false;

  return {
    f32,
    layers,

    /** From the first layer's `input` to every layer's `output`. */
    forward(rows: number): void {
      for (const { inputs, inputWidth, width, weights, bias, input, output, activation } of layers) {
        multiply(output, bias, 0, input, 4 * inputWidth, 4, weights, rows, inputs, width, floorOf(activation));
        if (isCurved(activation)) squash(output, rows * width, activation === 'tanh' ? 1 : 0.5);
      }
    },

    /** Adds to the gradient, given the loss's derivatives by the outputs in the last layer's `errors`. */
    backward(rows: number): void {
      for (let l = layers.length; l--;) {
        const { inputs, outputs, inputWidth, width, weights, bias, input, output, errors, activation } = layers[l];
        const shift = +(activation !== 'sigmoid');
        const gradient = weights + 4 * count;
        applySlope(errors, output, bias + 4 * count, rows, width, floorOf(activation), +isCurved(activation), shift);
        multiply(gradient, gradient, 4 * width, input, 4, 4 * inputWidth, errors, inputs, rows, width, -Infinity);
        if (!l) break;
        const turned = weights + 20 * count;
        if (!transposed) transpose(turned, weights, inputs, outputs, inputWidth, width);
        multiply(layers[l - 1].errors, zeros, 0, errors, 4 * width, 4, turned, rows, outputs, inputWidth, -Infinity);
      }
      transposed = true;
    },

    /** Moves θ along the gradient gathered since the last update. Biases do not decay. */
    update(rate: number, decay: number): void {
      updates++;
      transposed = false;
      // Shares of 1/t at first make the moments plain means, which have no bias to correct.
      const meanShare = Math.max(0.1, 1 / updates);
      const squareShare = Math.max(0.01, 1 / updates);
      adam(theta, weightCount, count, rate, decay, meanShare, squareShare);
      adam(theta + 4 * weightCount, units, count, rate, 0, meanShare, squareShare);
    },

    keepBest: () => parameters.copyWithin(4 * count, 0, count),
    restoreBest: () => parameters.copyWithin(0, 4 * count, 5 * count),
  };
}

function isCurved(activation: Activation): boolean {
  return activation === 'tanh' || activation === 'sigmoid';
}

/** Whole tiles of 8. Long rows a power of two apart would all compete for the same few lines of the cache. */
function pad(size: number): number {
  return size > 120 ? 16 * Math.ceil((size - 8) / 16) + 8 : 8 * Math.ceil(size / 8) || 8;
}
