import { fail, isList, restoreNumbers, show } from '@predictors/core';
import { type Activation, applyCurve, floorOf } from './activation';

export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  /** `inputs` + 1 rows of `outputs`, the bias row first. */
  readonly rows: readonly (readonly number[])[];
  /** The same, row after row, and three spare numbers for sums that are taken in groups. */
  readonly theta: Float64Array;
  readonly activation: Activation;
}

/** Checks that θ matrices are whole and that they chain, and copies them. */
export function readLayers(caller: string, layers: unknown, hidden: Activation, output: Activation): Layer[] {
  if (!Array.isArray(layers) || !layers.length) {
    fail(caller, `layers must be a list of θ matrices, not ${show(layers)}`, TypeError);
  }
  let previous = 0;
  return Array.from(layers, (given, l) => {
    const name = `layers[${l}]`;
    if (!Array.isArray(given) || !isList(given[0]) || !given[0].length) {
      fail(caller, `${name} must be rows of numbers, the bias row first, not ${show(given)}`, TypeError);
    }
    const inputs = given.length - 1;
    const outputs = given[0].length;
    if (l && inputs !== previous) {
      fail(
        caller,
        `${name} has ${given.length} rows, but needs ${previous + 1}: a bias, and one for each column of layers[${l - 1}]`,
      );
    }
    previous = outputs;
    const rows = Object.freeze(
      Array.from(given, (row, i) => Object.freeze([...restoreNumbers(caller, `${name}[${i}]`, row, outputs)])),
    );
    const theta = new Float64Array(rows.length * outputs + 3);
    for (let i = 0; i <= inputs; i++) theta.set(rows[i], i * outputs);
    return { inputs, outputs, rows, theta, activation: l < layers.length - 1 ? hidden : output };
  });
}

/** Writes h(θᵀ(1, z)) to `to`, and returns it. */
export function applyLayer(
  { inputs, outputs, theta, activation }: Layer,
  z: Float64Array,
  to: Float64Array,
): Float64Array {
  const floor = floorOf(activation);
  // Four sums at once, so that no addition waits for the one before it. Those past the end of `to` are dropped.
  for (let j = 0; j < outputs; j += 4) {
    let s0 = theta[j];
    let s1 = theta[j + 1];
    let s2 = theta[j + 2];
    let s3 = theta[j + 3];
    for (let k = 0, at = j + outputs; k < inputs; k++, at += outputs) {
      const x = z[k];
      s0 += theta[at] * x;
      s1 += theta[at + 1] * x;
      s2 += theta[at + 2] * x;
      s3 += theta[at + 3] * x;
    }
    to[j] = s0;
    to[j + 1] = s1;
    to[j + 2] = s2;
    to[j + 3] = s3;
  }
  for (let j = 0; j < outputs; j++) if (to[j] < floor) to[j] = floor;
  applyCurve(activation, to, 0, outputs);
  return to;
}
