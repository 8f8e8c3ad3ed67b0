import { oneOf, type Rule } from '@predictors/core';

/** The function h that a layer applies to each of its sums. */
export type Activation = 'relu' | 'sigmoid' | 'tanh' | 'identity';

export function activationRule(): Rule {
  return oneOf('relu', 'sigmoid', 'tanh', 'identity');
}

/** Kernels take the larger of each sum and this, which is all there is to the ReLU. */
export function floorOf(activation: Activation): number {
  return activation === 'relu' ? 0 : -Infinity;
}

/** Applies the sigmoid or tanh in place. The other two need nothing beyond their floor. */
export function applyCurve(activation: Activation, z: Float64Array, start: number, end: number): void {
  if (activation === 'tanh') for (let i = start; i < end; i++) z[i] = Math.tanh(z[i]);
  if (activation === 'sigmoid') for (let i = start; i < end; i++) z[i] = 1 / (1 + Math.exp(-z[i]));
}
