import {
  fail,
  isList,
  type Matrix,
  type Model,
  type Numbers,
  oneOf,
  type Saved,
  type Versioned,
} from '@predictors/core';
import { fittedModel } from '../compose/parts';
import { expose, numbers, optional, restore } from '../transform/restore';
import { type TargetScale, targetScales } from './targetScales';

/** Predicts as `M` does, in the units of y. `model` predicts in transformed units. */
export type TransformTargetModel<M = Model> = Pick<M, keyof M & ('predict' | 'predictOne' | 'predictInterval')> & {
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

/** What `transformTarget` learns, from the name of ψ and a model of the transformed targets. */
export function transformTargetModel<M = Model>(parameters: TargetParameters<M>): TransformTargetModel<M> {
  const kind = 'transformTargetModel';
  const scaled = parameters?.target === 'standardize';
  const moment = scaled ? numbers : optional(numbers);
  const readers = {
    target: oneOf(...Object.keys(targetScales)),
    model: fittedModel,
    means: moment,
    deviations: moment,
  };
  const saved = restore(kind, parameters, readers);
  const { model } = saved;
  const { means, deviations } = saved as Record<'means' | 'deviations', Float64Array>;
  const { inverse } = targetScales[saved.target];
  const invert = (z: number, j: number, targets: number) => {
    if (!scaled) return inverse(z);
    if (targets !== means.length || targets !== deviations.length) {
      fail(kind, `means and deviations must each have ${targets}, as model predicts that many targets`);
    }
    return means[j] + deviations[j] * z;
  };
  const invertAll = (Z: Float64Array, targets: number) => {
    if (!ArrayBuffer.isView(Z)) fail(kind, 'model must predict numbers', TypeError);
    const Y = new Float64Array(Z.length);
    for (let at = 0; at < Z.length; at++) Y[at] = invert(Z[at], at % targets, targets);
    return Y;
  };
  const invertRows = (Z: Matrix | Float64Array) =>
    isList(Z) ? invertAll(Z, 1) : { ...Z, data: invertAll(Z.data, Z.cols) };
  const { predictInterval } = model;
  return expose(saved, {
    predict: (X: unknown) => invertRows(model.predict(X) as Matrix | Float64Array),
    // Every inverse rises, so an interval keeps its coverage.
    ...(predictInterval && {
      predictInterval(X: unknown) {
        const { low, high } = predictInterval(X);
        return { low: invertRows(low), high: invertRows(high) };
      },
    }),
    predictOne(x: unknown) {
      const z = model.predictOne(x) as number | Float64Array;
      return typeof z === 'number' ? invert(z, 0, 1) : invertAll(z, z.length);
    },
  }) as unknown as TransformTargetModel<M>;
}
