import {
  checkParameters,
  flag,
  listOf,
  type Model,
  type Numbers,
  nonNegative,
  predictors,
  type SavedNumber,
  saveNumbers,
  type VectorModel,
  type Versioned,
} from '@predictors/core';
import { type Activation, activationRule } from './activation';
import { evaluator } from './evaluator';
import { readLayers } from './layer';

export interface MlpParameters extends Versioned {
  /** The matrices θ₁, θ₂, … as rows, the bias row first. */
  readonly layers: readonly (readonly (Numbers | readonly SavedNumber[])[])[];
  /** The h of every layer but the last. The default is `'relu'`. */
  readonly activation?: Activation;
  /** The h of the last layer. The default is `'identity'`. */
  readonly outputActivation?: Activation;
  /** Predict a matrix even if there is one output. Several outputs always do. */
  readonly vector?: boolean;
  /** The rest only record how `mlp` trained it. */
  readonly converged?: boolean;
  readonly weightDecay?: number;
  readonly delta?: number | readonly number[];
}

/** What a network shows. */
export interface Network {
  /** The matrices θ₁, θ₂, … as rows, the bias row first, in the data's units. */
  readonly layers: readonly (readonly (readonly number[])[])[];
  readonly activation: Activation;
  readonly outputActivation: Activation;
  /** Whether the loss had levelled off when training ended. */
  readonly converged?: boolean;
  /** The weight decay at the end of training. */
  readonly weightDecay?: number;
  /** The threshold, or each target's, if it was trained with the Huber loss. */
  readonly delta?: number | readonly number[];
}

export interface MlpModel extends Model, Network {}
export interface MlpVectorModel extends VectorModel, Network {}

/**
 * A feedforward network in doubles, whose layer i takes z to h(θᵢᵀ(1, z)). A row costs one product for each parameter.
 *
 * @example
 * const absolute = mlpModel({ layers: [[[0, 0], [1, -1]], [[0], [1], [1]]] });
 * absolute.predictOne(-3); // 3
 */
export function mlpModel(parameters: MlpParameters & { readonly vector: true }): MlpVectorModel;
export function mlpModel(parameters: MlpParameters): MlpModel;
export function mlpModel(parameters: MlpParameters): MlpModel | MlpVectorModel {
  const {
    kind,
    version,
    layers: given,
    activation = 'relu',
    outputActivation = 'identity',
    vector: alwaysVector,
    ...record
  } = checkParameters('mlpModel', 1, parameters, {
    layers: 0,
    activation: activationRule(),
    outputActivation: activationRule(),
    vector: flag,
    converged: flag,
    weightDecay: nonNegative,
    delta: Array.isArray(parameters?.delta) ? listOf(nonNegative) : nonNegative,
  });
  const layers = readLayers('mlpModel', given, activation, outputActivation);
  const { outputs } = layers[layers.length - 1];
  const vector = alwaysVector || outputs > 1;
  // As JSON, so that each use gets a copy of its own, with no undefined entries.
  const settings = JSON.stringify({ activation, outputActivation, ...record });
  const matrices = Object.freeze(layers.map((layer) => layer.rows));
  return Object.freeze({
    layers: matrices,
    ...JSON.parse(settings),
    ...predictors('mlpModel', layers[0].inputs, vector ? outputs : 0, evaluator(layers)),
    toJSON: () => ({
      kind: 'mlpModel',
      version: 1,
      layers: matrices.map((rows) => rows.map(saveNumbers)),
      ...JSON.parse(settings),
      vector,
    }),
  });
}
