import {
  checkParameters,
  checkValue,
  fail,
  isList,
  type Matrix,
  type Model,
  type Numbers,
  oneOf,
  restoreNumbers,
  type Saved,
  saveNumbers,
  type Versioned,
} from '@predictors/core';
import { checkModel } from '../compose/pipelineModel';
import { type TargetScale, targetScales } from './targetScales';

/** Predicts as `M` does, in the units of y. `model` predicts in transformed units. */
export type TransformTargetModel<M = Model> = Pick<M, keyof M & ('predict' | 'predictOne')> & {
  readonly model: M;
  readonly target: TargetScale;
  readonly toJSON: () => Saved;
};

interface TargetParameters<M> extends Versioned {
  readonly target: TargetScale;
  readonly model: M;
  /** Of each target, for `'standardize'`. */
  readonly means?: Numbers;
  readonly deviations?: Numbers;
}

export function transformTargetModel<M = Model>(parameters: TargetParameters<M>): TransformTargetModel<M> {
  const kind = 'transformTargetModel';
  const { target, ...given } = checkParameters(kind, 1, parameters, { target: 0, model: 0, means: 0, deviations: 0 });
  checkValue(kind, 'target', target, oneOf(...Object.keys(targetScales)));
  const model = checkModel(kind, given.model);
  const scaled = target === 'standardize';
  const means = restoreNumbers(kind, 'means', scaled ? given.means : []);
  const deviations = restoreNumbers(kind, 'deviations', scaled ? given.deviations : [], means.length);
  const { inverse } = targetScales[target];
  const restore = (z: number, j: number, targets: number) => {
    if (!scaled) return inverse(z);
    if (targets !== means.length) fail(kind, `model predicts ${targets} targets, but means has ${means.length}`);
    return means[j] + deviations[j] * z;
  };
  const restoreAll = (data: Float64Array, targets: number) => data.map((z, at) => restore(z, at % targets, targets));
  return Object.freeze({
    model,
    target,
    predict(X: unknown) {
      const Z = model.predict(X) as Matrix | Float64Array;
      return isList(Z) ? restoreAll(Z, 1) : { ...Z, data: restoreAll(Z.data, Z.cols) };
    },
    predictOne(x: unknown) {
      const z = model.predictOne(x) as number | Float64Array;
      return typeof z === 'number' ? restore(z, 0, 1) : restoreAll(z, z.length);
    },
    toJSON: () => ({
      kind,
      version: 1,
      target,
      model: model.toJSON(),
      ...(scaled && { means: saveNumbers(means), deviations: saveNumbers(deviations) }),
    }),
  }) as unknown as TransformTargetModel<M>;
}
