import { createHeap, fail, link, type Random } from '@predictors/core';
import { type Activation, floorOf } from '../activation';
import { backpropagationKernel } from '../kernels/generated/backpropagation';

/** The most rows in one pass. A larger batch is summed over several, which keeps a pass in the cache. */
export const PASS_ROWS = 64;

const MAX_PARAMETERS = 2e7;

/** c0, c1 and c2 of an activation's slope at its output z, which is c0 + c1·z − c2·z². */
const SLOPES = { relu: [1, 0, 0], identity: [1, 0, 0], sigmoid: [0, 1, 1], tanh: [1, 0, 1] };

export type WorkingNetwork = ReturnType<typeof createNetwork>;

/**
 * A network in 32-bit floats with all the memory that training it takes. `sizes` runs from inputs to outputs.
 * Places are addresses in bytes, and rows are padded to a `width` that the kernels can take.
 */
export function createNetwork(
  sizes: readonly number[],
  hidden: Activation,
  last: Activation,
  rows: number,
  random: Random,
) {
  // A row of the table holds the inputs, the targets and the row's weight.
  const length = sizes[0] + sizes[sizes.length - 1] + 1;
  const widths = sizes.map((size, l) => pad(l ? size : length));
  let weightCount = 0;
  let units = 0;
  for (let l = 1; l < sizes.length; l++) {
    weightCount += widths[l - 1] * widths[l];
    units += widths[l];
  }
  const count = weightCount + units;
  if (count > MAX_PARAMETERS) {
    fail('mlp', `layers of ${sizes} have over ${MAX_PARAMETERS} parameters, too many for memory; make hidden smaller`);
  }
  // After θ come its gradient, Adam's two moments, the best θ so far and the transposed weights.
  const [heap, [theta, zeros, list, passes, order, table]] = createHeap('mlp', [
    24 * count,
    4 * units,
    8 * (units + PASS_ROWS),
    4 * PASS_ROWS * (widths[0] + 2 * units),
    4 * rows,
    4 * rows * length + 16,
  ]);
  const { buffer } = heap.f64;
  const f32 = new Float32Array(buffer);
  const { gatherRows, multiply, multiplySparse, squash, applySlope, transpose, adam } = link(
    heap,
    backpropagationKernel,
  );

  const next = {
    weights: theta,
    bias: theta + 4 * weightCount,
    input: passes,
    output: passes + 4 * PASS_ROWS * widths[0],
  };
  const layers = sizes.slice(1).map((outputs, l) => {
    const { weights, bias, output } = next;
    const inputs = sizes[l];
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
    const layer = {
      ...next,
      inputs,
      outputs,
      inputWidth: widths[l],
      width,
      errors: output + 4 * PASS_ROWS * width,
      activation,
      product: l && hidden === 'relu' && width % 32 === 0 && widths[l] % 32 === 0 ? multiplySparse : multiply,
    };
    next.weights += 4 * widths[l] * width;
    next.bias += 4 * width;
    next.input = output;
    next.output += 8 * PASS_ROWS * width;
    return layer;
  });
  let updates = 0;
  let transposed = false;

  return {
    f32,
    layers,
    /** How many bytes each parameter's gradient lies after it. */
    apart: 4 * count,
    table: new Float32Array(buffer, table, rows * length),
    order: new Int32Array(buffer, order, rows),

    /** Takes `rows` rows of the table, listed in `order` from `start`, to every layer's `output`. */
    forward(start: number, rows: number): void {
      gatherRows(passes, table, order + 4 * start, rows, length, widths[0]);
      for (const { inputs, inputWidth, width, weights, bias, input, output, activation, product } of layers) {
        product(output, bias, 0, input, 4 * inputWidth, 4, weights, rows, inputs, width, floorOf(activation), list);
        if (SLOPES[activation][2]) squash(output, rows * width, activation === 'tanh' ? 1 : 0.5);
      }
    },

    /** Adds to the gradient, given the loss's derivatives by the outputs in the last layer's `errors`. */
    backward(rows: number): void {
      for (let l = layers.length; l--; ) {
        const { inputs, outputs, inputWidth, width, weights, bias, input, output, errors, activation, product } =
          layers[l];
        const slope = SLOPES[activation];
        const gradient = weights + 4 * count;
        applySlope(errors, output, bias + 4 * count, rows, width, floorOf(activation), slope[0], slope[1], slope[2]);
        product(gradient, gradient, 4 * width, input, 4, 4 * inputWidth, errors, inputs, rows, width, -Infinity, list);
        if (!l) break;
        const turned = weights + 20 * count;
        if (!transposed) transpose(turned, weights, inputs, outputs, inputWidth, width);
        product(
          layers[l - 1].errors,
          zeros,
          0,
          errors,
          4 * width,
          4,
          turned,
          rows,
          outputs,
          inputWidth,
          -Infinity,
          list,
        );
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

    keepBest: () => f32.copyWithin(theta / 4 + 4 * count, theta / 4, theta / 4 + count),
    restoreBest: () => f32.copyWithin(theta / 4, theta / 4 + 4 * count, theta / 4 + 5 * count),
  };
}

/** Large layers are made whole blocks of `multiplySparse`. */
function pad(size: number): number {
  const unit = size > 48 ? 32 : 8;
  return Math.ceil(size / unit) * unit;
}
