import {
  checkParameters,
  checkValue,
  fail,
  flag,
  type Model,
  oneOf,
  predictors,
  readTraining,
  type Training,
  type VectorModel,
  wholeNumber,
} from '@predictors/core';
import { copyExamples, type ExampleParameters, saveExamples } from '../examples';
import { createSearch, type Search } from '../search/createSearch';
import { createSpace } from '../search/space';

/** `'distance'` weighs a neighbour by 1/d, and rows at distance 0 then take all the weight. */
export type Weighting = 'uniform' | 'distance';

export interface KnnSettings {
  readonly k: number;
  readonly weighting: Weighting;
  readonly standardize: boolean;
}

export interface KnnModel extends Model, KnnSettings {}
export interface VectorKnnModel extends VectorModel, KnnSettings {}

export interface KnnParameters extends ExampleParameters {
  readonly k: number;
  readonly weighting?: Weighting;
}

export const knnRules = () => ({ k: wholeNumber(1), weighting: oneOf('uniform', 'distance'), standardize: flag });

/** The k-nearest-neighbour predictor of the given rows. */
export function knnModel(parameters: KnnParameters): KnnModel & VectorKnnModel {
  const rules = { ...knnRules(), X: 0, y: 0, weights: 0 } as const;
  const {
    X,
    y,
    weights,
    k,
    weighting = 'uniform',
    standardize = false,
  } = checkParameters('knnModel', 1, parameters, rules);
  checkValue('knnModel', 'k', k, rules.k);
  const examples = copyExamples(readTraining('knnModel', X, y, { weights }));
  const search = createSearch('knnModel', createSpace(examples.X, standardize, examples.weights));
  return createKnnModel('knnModel', examples, search, { k, weighting, standardize });
}

export function createKnnModel(caller: string, examples: Training, search: Search, settings: KnnSettings) {
  const { X, Y, weights, scalar } = examples;
  const { k, weighting } = settings;
  const { cols, data } = Y;
  if (k > X.rows) fail(caller, `k is ${k}, but X has only ${X.rows} rows that count`);
  return Object.freeze({
    ...settings,
    ...predictors(caller, X.cols, scalar ? 0 : cols, (queries, out) =>
      search(queries, k, (query, rows, distances) => {
        for (let target = 0; target < cols; target++) {
          // Averaging offsets from the nearest row gives a constant y back exactly.
          const first = data[rows[0] * cols + target];
          let total = 0;
          let sum = 0;
          for (let i = 0; i < k; i++) {
            let weight = weights?.[rows[i]] ?? 1;
            if (weighting === 'distance') weight *= closeness(distances[i], distances[0]);
            total += weight;
            sum += weight * (data[rows[i] * cols + target] - first);
          }
          out[query * cols + target] = first + sum / total;
        }
      }),
    ),
    toJSON: () => ({ kind: 'knnModel', version: 1, ...settings, ...saveExamples(examples) }),
  }) as KnnModel & VectorKnnModel;
}

/** 1/d relative to the nearest row's, from squared distances. */
export function closeness(distance: number, nearest: number): number {
  return distance > nearest ? Math.sqrt(nearest / distance) : 1;
}
