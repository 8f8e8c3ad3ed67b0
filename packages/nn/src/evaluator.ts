import { type Evaluate, fail, link, type Matrix, withHeap } from '@predictors/core';
import { applyCurve, floorOf } from './activation';
import { layerKernel } from './kernels/generated/layer';
import { applyLayer, type Layer } from './layer';

/** The rows that the kernel takes at once. */
const BLOCK = 16;

/** Runs rows through the layers. One row is not worth copying θ into a heap for. */
export function evaluator(layers: readonly Layer[]): Evaluate {
  const outputs = layers.map((layer) => new Float64Array(layer.outputs));
  const last = layers.length - 1;
  return (X, out) => {
    let z = X.data;
    if (X.rows > 1) evaluateBlocks(layers, X, out);
    else for (let l = 0; l <= last; l++) z = applyLayer(layers[l], z, l < last ? outputs[l] : out);
    const at = out.findIndex((value) => !Number.isFinite(value));
    if (at >= 0) fail('mlpModel', `X row ${Math.floor((at * X.rows) / out.length)} overflows; x or θ is too large`);
  };
}

function evaluateBlocks(layers: readonly Layer[], { rows, cols, data }: Matrix, out: Float64Array): void {
  const blockBytes = 8 * BLOCK * layers.reduce((widest, layer) => Math.max(widest, layer.outputs + 1), cols);
  const sizes = [blockBytes, blockBytes, ...layers.map((layer) => layer.theta.byteLength)];
  const targets = out.length / rows;
  withHeap('mlpModel', sizes, (heap, [first, second, ...thetas]) => {
    const { f64 } = heap;
    const { applyLayerToBlock } = link(heap, layerKernel);
    for (let l = 0; l < layers.length; l++) f64.set(layers[l].theta, thetas[l] / 8);
    for (let start = 0; start < rows; start += BLOCK) {
      const count = Math.min(BLOCK, rows - start);
      let z = first;
      for (let i = 0, from = start * cols; i < count; i++) {
        for (let j = 0; j < cols; j++) f64[(z >> 3) + j * BLOCK + i] = data[from++];
      }
      for (let l = 0; l < layers.length; l++) {
        const { inputs, outputs, activation } = layers[l];
        const to = l % 2 ? first : second;
        applyLayerToBlock(to, z, thetas[l], inputs, outputs, floorOf(activation));
        z = to;
        applyCurve(activation, f64, z >> 3, (z >> 3) + outputs * BLOCK);
      }
      for (let i = 0, to = start * targets; i < count; i++) {
        for (let j = 0; j < targets; j++) out[to++] = f64[(z >> 3) + j * BLOCK + i];
      }
    }
  });
}
