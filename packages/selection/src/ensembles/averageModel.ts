import {
  checkParameters,
  fail,
  isList,
  type Numbers,
  readNumbers,
  readWeights,
  type Versioned,
} from '@predictors/core';
import { checkItems, checkModel } from '../fitting/checkMembers';
import type { AnyModel, InnerModel, Like } from '../fitting/learnerTypes';
import { shapedLike, valuesOf } from '../fitting/shapes';

export interface AverageParameters<M> extends Versioned {
  readonly models: readonly M[];
  /** One for each model, on any scale. By default they are equal. */
  readonly weights?: Numbers;
}

export type AverageModel<M> = Like<M> & {
  readonly models: readonly M[];
  readonly weights: readonly number[];
};

const KIND = 'averageModel';

/** The weighted mean of some fitted models' predictions. */
export function averageModel<M extends AnyModel>(parameters: AverageParameters<M>): AverageModel<M> {
  const given = checkParameters(KIND, 1, parameters, { models: 0, weights: 0 });
  const models = checkItems(KIND, 'models', given.models).map((model, i) => checkModel(KIND, `models[${i}]`, model));
  const weights = Array.from(readWeights(KIND, given.weights, models.length) ?? models.map(() => 1));
  const total = weights.reduce((sum, weight) => sum + weight);

  const combine = (predict: (model: InnerModel) => ArrayLike<number>): Float64Array => {
    let sums: Float64Array | undefined;
    for (const [index, model] of models.entries()) {
      const values = readNumbers(KIND, 'the prediction', predict(model));
      sums ??= new Float64Array(values.length);
      if (values.length !== sums.length)
        fail(KIND, `models[${index}] predicts another number of targets than models[0]`);
      const share = weights[index] / total;
      for (let i = 0; i < sums.length; i++) sums[i] += share * values[i];
    }
    return sums as Float64Array;
  };
  return Object.freeze({
    models: Object.freeze(models),
    weights: Object.freeze(weights),
    predict(X: unknown) {
      let predicted!: ReturnType<InnerModel['predict']>;
      const sums = combine((model) => {
        predicted = model.predict(X);
        return valuesOf(predicted);
      });
      return shapedLike(predicted, sums);
    },
    predictOne(x: unknown) {
      let predicted!: number | Float64Array;
      const sums = combine((model) => {
        predicted = model.predictOne(x);
        return isList(predicted) ? predicted : [predicted];
      });
      return typeof predicted === 'number' ? sums[0] : sums;
    },
    toJSON: () => ({
      kind: KIND,
      version: 1,
      weights: weights.map(Math.abs),
      models: models.map((model) => model.toJSON()),
    }),
  }) as never;
}
