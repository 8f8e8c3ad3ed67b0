import { createHeap, fail, link, type Random } from '@predictors/core';
import { type Activation, floorOf } from '../activation';
import { backpropagationKernel } from '../kernels/generated/backpropagation';

/** The most rows in one pass. A larger batch is summed over several, which keeps a pass in the cache. */
export const PASS_ROWS = 64;

const MAX_PARAMETERS = 2e7;
const MEAN_SHARE = 0.1;
const SQUARE_SHARE = 0.01;

/** c0, c1 and c2 of an activation's slope at its output z, which is c0 + c1·z − c2·z². */
const SLOPES = { relu: [1, 0, 0], identity: [1, 0, 0], sigmoid: [0, 1, 1], tanh: [1, 0, 1] };

export type WorkingNetwork = ReturnType<typeof createNetwork>;

/**
 * A network in 32-bit floats with all the memory that training it takes. `sizes` runs from inputs to outputs.
 * Places in `f32` count numbers, and rows are padded to a `width` that the kernels can take.
 */
export function createNetwork(sizes: readonly number[], hidden: Activation, output: Activation, random: Random) {
  let top = 0;
  const reserve = (count: number) => {
    top += count;
    return top - count;
  };
  const shapes = sizes.slice(1).map((outputs, l) => ({
    inputs: sizes[l],
    outputs,
    inputWidth: pad(sizes[l]),
    width: pad(outputs),
    weights: reserve(pad(sizes[l]) * pad(outputs)),
  }));
  const weightCount = top;
  const biases = shapes.map(({ width }) => reserve(width));
  const count = top;
  if (count > MAX_PARAMETERS) {
    fail(
      'mlp',
      `layers of ${sizes.join(', ')} need over ${MAX_PARAMETERS} parameters, too many for memory; make hidden smaller`,
    );
  }
  // After θ come its gradient, Adam's two moments, the best θ so far and the transposed weights.
  reserve(5 * count);
  const zeros = reserve(count - weightCount);
  const first = reserve(PASS_ROWS * shapes[0].inputWidth);
  const passes = shapes.map(({ width }) => reserve(2 * PASS_ROWS * width));
  const [heap, [address]] = createHeap('mlp', [4 * top + 64]);
  const base = Math.ceil(address / 64) * 64;
  const f32 = new Float32Array(heap.f64.buffer, base);
  const at = (place: number) => base + 4 * place;
  const { multiply, squash, applySlope, transpose, adam } = link(heap, backpropagationKernel);

  const layers = shapes.map((shape, l) => ({
    ...shape,
    activation: l < shapes.length - 1 ? hidden : output,
    bias: biases[l],
    input: l ? passes[l - 1] : first,
    output: passes[l],
    errors: passes[l] + PASS_ROWS * shape.width,
  }));
  const last = layers[layers.length - 1];
  for (const layer of layers) {
    const { inputs, outputs, width, weights, bias, input, activation } = layer;
    const bound = (layer === last ? 0.5 : activation === 'sigmoid' ? 4 : 1) / Math.sqrt(inputs || 1);
    for (let j = 0; j < outputs; j++) {
      for (let k = 0; k < inputs; k++) {
        const weight = bound * (2 * random() - 1);
        f32[weights + k * width + j] = weight;
        // Each unit of the first layer bends at a point of its own among the standardised inputs.
        if (input === first && layer !== last) f32[bias + j] += 1.7 * weight * (2 * random() - 1);
      }
    }
  }
  let updates = 0;
  let transposed = false;

  return {
    f32,
    layers,
    /** How far each parameter's gradient lies after it. */
    count,

    /** From the first layer's `input` to every layer's `output`. */
    forward(rows: number): void {
      for (const { inputs, inputWidth, width, weights, bias, input, output, activation } of layers) {
        multiply(
          at(output),
          at(bias),
          0,
          at(input),
          4 * inputWidth,
          4,
          at(weights),
          rows,
          inputs,
          width,
          floorOf(activation),
        );
        if (SLOPES[activation][2]) squash(at(output), rows * width, activation === 'tanh' ? 1 : 0.5);
      }
    },

    /** Adds to the gradient, given the loss's derivatives by the outputs in the last layer's `errors`. */
    backward(rows: number): void {
      for (let l = layers.length; l--; ) {
        const { inputs, outputs, inputWidth, width, weights, bias, input, output, errors, activation } = layers[l];
        const slope = SLOPES[activation];
        const gradient = at(weights + count);
        applySlope(
          at(errors),
          at(output),
          at(bias + count),
          rows,
          width,
          floorOf(activation),
          slope[0],
          slope[1],
          slope[2],
        );
        multiply(
          gradient,
          gradient,
          4 * width,
          at(input),
          4,
          4 * inputWidth,
          at(errors),
          inputs,
          rows,
          width,
          -Infinity,
        );
        if (!l) break;
        const turned = at(weights + 5 * count);
        if (!transposed) transpose(turned, at(weights), inputs, outputs, inputWidth, width);
        multiply(
          at(layers[l - 1].errors),
          at(zeros),
          0,
          at(errors),
          4 * width,
          4,
          turned,
          rows,
          outputs,
          inputWidth,
          -Infinity,
        );
      }
      transposed = true;
    },

    /** Moves θ along the gradient gathered since the last update. Biases do not decay. */
    update(rate: number, decay: number): void {
      updates++;
      // Shares of 1/t at first make the moments plain means, which have no bias to correct.
      const meanShare = Math.max(MEAN_SHARE, 1 / updates);
      const squareShare = Math.max(SQUARE_SHARE, 1 / updates);
      adam(base, weightCount, count, rate, decay, meanShare, squareShare);
      adam(at(weightCount), count - weightCount, count, rate, 0, meanShare, squareShare);
      transposed = false;
    },

    keepBest: () => f32.copyWithin(4 * count, 0, count),
    restoreBest: () => f32.copyWithin(0, 4 * count, 5 * count),
  };
}

function pad(size: number): number {
  return Math.ceil(size / 8) * 8 || 8;
}
