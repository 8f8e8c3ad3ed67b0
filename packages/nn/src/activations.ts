import { checkFinite, fail, readQueries, unwrap } from '@predictors/core';
import { applyLayer, readLayers } from './layer';
import type { Network } from './mlpModel';

/**
 * The output of each layer of a network at one input `x`: z¹, z², …, of which the last is the network's prediction.
 * It sees through wrappers, so for a pipeline's model `x` is what its `predictOne` takes.
 *
 * @example
 * const [hidden, output] = activations(mlp({ hidden: [4] }).fit(X, y), X[0]);
 */
export function activations(model: object, x: number | string | object): Float64Array[] {
  const { model: inner, transform } = unwrap(model);
  const { layers: matrices, activation, outputActivation } = inner as Network;
  if (!matrices) fail('activations', 'model must come from mlp() or mlpModel(), or wrap one that does', TypeError);
  const layers = readLayers('activations', matrices, activation, outputActivation);
  const row = readQueries('activations', transform([x]), layers[0].inputs);
  checkFinite('activations', 'X', row);
  let z = row.data;
  return layers.map((layer) => {
    z = applyLayer(layer, z, new Float64Array(layer.outputs));
    return z;
  });
}
