import {
  checkParameters,
  checkValue,
  type FitOptions,
  fail,
  flag,
  type Model,
  type Numbers,
  oneOf,
  predictors,
  type VectorModel,
  wholeNumber,
} from '@predictors/core';
import {
  type ExampleParameters,
  type Examples,
  exampleRules,
  readExamples,
  saveExamples,
  type Weighted,
} from '../examples/examples';
import { createSearch, type Search } from '../search/createSearch';
import { type KdTree, kdTree } from '../search/kdTree';
import type { Neighbors } from '../search/neighborIndex';

/** `'distance'` weighs a neighbour by 1/d, and rows at distance 0 then take all the weight. */
export type Weighting = 'uniform' | 'distance';

export interface KnnSettings {
  readonly k: number;
  readonly weighting: Weighting;
  readonly standardize: boolean;
}

interface KnnDetails extends KnnSettings, Weighted {
  /** The k training rows nearest to `x`. */
  readonly neighbors: (x: number | Numbers) => Neighbors;
}

export interface KnnModel extends Model, KnnDetails {}
export interface VectorKnnModel extends VectorModel, KnnDetails {}

export interface KnnParameters extends ExampleParameters {
  readonly k: number;
  readonly weighting?: Weighting;
}

export const knnRules = () => ({ k: wholeNumber(1), weighting: oneOf('uniform', 'distance'), standardize: flag });

/** The k-nearest-neighbour predictor of the given rows. */
export function knnModel(parameters: KnnParameters): KnnModel & VectorKnnModel {
  const kind = 'knnModel';
  const rules = { ...knnRules(), ...exampleRules };
  const { X, y, weights, k, weighting = 'uniform', standardize = false } = checkParameters(kind, 1, parameters, rules);
  checkValue(kind, 'k', k, rules.k);
  return createKnnModel(kind, ...indexExamples(kind, X, y, { weights }, standardize), { k, weighting, standardize });
}

export function indexExamples(
  caller: string,
  X: unknown,
  y: unknown,
  options: FitOptions<never> | undefined,
  standardize: boolean,
): [Examples, Search] {
  let tree!: KdTree;
  const examples = readExamples(caller, X, y, options, standardize, (space) => {
    tree = kdTree(space);
    return tree.order;
  });
  return [examples, createSearch(caller, examples.X, tree)];
}

export function createKnnModel(caller: string, examples: Examples, search: Search, settings: KnnSettings) {
  const { X, Y, weights, rows } = examples;
  const { k, weighting } = settings;
  const { cols, data } = Y;
  if (k > X.rows) fail(caller, `k is ${k}, but X has ${X.rows} rows that count`);

  // The latest query's neighbours, and their shares of `total`.
  let places: Int32Array;
  let distances: Float64Array;
  let total: number;
  const shares = new Float64Array(k);
  const predicting = predictors(caller, X.cols, examples.targets, (queries, out) =>
    search(queries, k, (query, found, squares) => {
      places = found;
      distances = squares;
      total = 0;
      for (let i = 0; i < k; i++) total += shares[i] = weigh(weights, weighting, found[i], squares[i], squares[0]);
      for (let target = 0; target < cols; target++) {
        // Averaging offsets from the nearest row gives a constant y back exactly.
        const first = data[found[0] * cols + target];
        let sum = 0;
        for (let i = 1; i < k; i++) sum += shares[i] * (data[found[i] * cols + target] - first);
        out[query * cols + target] = first + sum / total;
      }
    }),
  );
  return Object.freeze({
    ...settings,
    ...predicting,
    neighbors(x: number | Numbers): Neighbors {
      predicting.predictOne(x);
      return {
        rows: places.slice(0, k).map((place) => rows[place]),
        distances: distances.slice(0, k).map((square) => Math.sqrt(square) / X.unit),
      };
    },
    weightsAt(x: number | Numbers) {
      predicting.predictOne(x);
      const all = new Float64Array(examples.count);
      for (let i = 0; i < k; i++) all[rows[places[i]]] = shares[i] / total;
      return all;
    },
    toJSON: () => ({ kind: 'knnModel', version: 1, ...settings, ...saveExamples(examples) }),
  }) as KnnModel & VectorKnnModel;
}

/** A neighbour's weight, from its squared distance and the nearest one's. */
export function weigh(
  weights: Float64Array | undefined,
  weighting: Weighting,
  place: number,
  distance: number,
  nearest: number,
): number {
  return (
    (weights ? weights[place] : 1) *
    (weighting === 'distance' && distance > nearest ? Math.sqrt(nearest / distance) : 1)
  );
}
