import {
  checkParameters,
  checkValue,
  fail,
  flag,
  type Matrix,
  type Model,
  positive,
  predictors,
  restoreNumbers,
  saveNumbers,
  type VectorModel,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import { tabulate, zeroVector } from '../squares/vectors';
import { type Component, condition } from './mixture';

interface Settings {
  readonly components: readonly Component[];
  readonly converged: boolean;
}

export interface GaussianMixtureModel extends Model, Settings {
  /** The variance of y given x. */
  readonly predictVariance: Model['predict'];
}

export interface VectorGaussianMixtureModel extends VectorModel, Settings {
  /** The variance of each target given x. */
  readonly predictVariance: VectorModel['predict'];
}

interface Given extends Versioned {
  readonly components: readonly Component[];
  readonly converged?: boolean;
}

/**
 * The mean and variance of y given x, under a mixture of Gaussians whose last column is y, or whose last `targets`
 * columns are. A prediction takes time d² for each component.
 *
 * @example
 * gaussianMixtureModel({ components: [{ weight: 1, mean: [0, 5], covariance: [[1], [2, 8]] }] }).predictOne(1); // 7
 */
export function gaussianMixtureModel(parameters: Given & { targets: number }): VectorGaussianMixtureModel;
export function gaussianMixtureModel(parameters: Given): GaussianMixtureModel;
export function gaussianMixtureModel(parameters: Given & { targets?: number }): object {
  const kind = 'gaussianMixtureModel';
  const rules = { components: 0, targets: wholeNumber(1), converged: flag } as const;
  const { components: given, targets, converged = true } = checkParameters(kind, 1, parameters, rules);
  if (!Array.isArray(given) || !given.length) fail(kind, 'components must be a list of one or more', TypeError);
  const width = restoreNumbers(kind, 'mean', given[0]?.mean).length;
  const outputs = targets ?? 1;
  const inputs = width - outputs;
  if (inputs < 0) fail(kind, 'mean needs an entry for each target');
  const components = Array.from(given, (component) => {
    const { weight, mean, covariance } = component ?? {};
    checkValue(kind, 'weight', weight, positive);
    const read = (name: string, list: unknown, length: number) => [...restoreNumbers(kind, name, list, length)];
    return {
      weight,
      mean: read('mean', mean, width),
      covariance: tabulate(width, (j) => read(`covariance[${j}]`, covariance?.[j], j + 1)),
    };
  });

  const { remainders, shares, weigh } = condition(components, inputs);
  const means = zeroVector(shares.length);
  const moment = (variance: boolean) =>
    predictors(kind, inputs, targets ?? 0, ({ rows, data }: Matrix, out) => {
      for (let i = 0, at = 0; i < rows; i++) {
        weigh(data, i * inputs);
        for (let target = inputs; target < width; target++) {
          let [mean, spread] = [0, 0];
          for (let k = 0; k < shares.length; k++) {
            // A target's combination is (−θ, 1), for its line within the component.
            const { combination } = remainders[k][target];
            const center = components[k].mean;
            let sum = center[target];
            for (let j = 0; j < inputs; j++) sum -= combination[j] * (data[i * inputs + j] - center[j]);
            means[k] = sum;
            mean += shares[k] * sum;
          }
          for (let k = 0; variance && k < shares.length; k++) {
            spread += shares[k] * (Math.max(remainders[k][target].pivot, 0) + (means[k] - mean) ** 2);
          }
          if (!Number.isFinite(mean + spread)) fail(kind, `X row ${i} is too far from every component`);
          out[at++] = variance ? spread : mean;
        }
      }
    });
  const copy = (list: (values: number[]) => unknown) =>
    components.map(({ weight, mean, covariance }) => ({ weight, mean: list(mean), covariance: covariance.map(list) }));
  return Object.freeze({
    components: copy((values) => [...values]),
    converged,
    ...moment(false),
    predictVariance: moment(true).predict,
    toJSON: () => ({ kind, version: 1, components: copy(saveNumbers), ...(targets && { targets }), converged }),
  });
}
