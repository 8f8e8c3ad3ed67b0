import {
  checkParameters,
  checkValue,
  fail,
  type Matrix,
  openFraction,
  readNumbers,
  restoreNumbers,
  type SavedNumber,
  saveNumbers,
  type Versioned,
} from '@predictors/core';
import { checkModel } from '../fitting/checkMembers';
import type { AnyModel, InnerModel, Like } from '../fitting/learnerTypes';
import { shapedLike, targetCount, valuesOf } from '../fitting/shapes';

export interface ConformalParameters<M> extends Versioned {
  readonly model: M;
  readonly level: number;
  /** For each target, half the interval's width; with `scale`, as a multiple of what that predicts. */
  readonly margins: ArrayLike<SavedNumber>;
  /** Predicts the size of the error. */
  readonly scale?: AnyModel;
  /** With `scale`, the least size that it is trusted to predict, for each target. */
  readonly floors?: ArrayLike<SavedNumber>;
}

export interface Interval<Values = Float64Array> {
  readonly low: Values;
  readonly high: Values;
}

export type ConformalModel<M> = Like<M> & {
  readonly model: M;
  readonly level: number;
  readonly margins: readonly number[];
  readonly scale: AnyModel | undefined;
  readonly floors: readonly number[] | undefined;
  /** Bounds in the shape of the predictions. Each holds its target with a probability of at least `level`. */
  readonly predictInterval: [M] extends [{ predict: (X: infer In) => infer Out }] ? (X: In) => Interval<Out> : never;
};

const KIND = 'conformalModel';

/** A model with calibrated prediction intervals. */
export function conformalModel<M extends AnyModel>(parameters: ConformalParameters<M>): ConformalModel<M> {
  const given = checkParameters(KIND, 1, parameters, { model: 0, level: 0, margins: 0, scale: 0, floors: 0 });
  const { level } = given;
  checkValue(KIND, 'level', level, openFraction);
  const model = checkModel(KIND, 'model', given.model);
  const margins = readSizes('margins', given.margins);
  const scale = given.scale === undefined ? undefined : checkModel(KIND, 'scale', given.scale);
  const floors = scale && readSizes('floors', given.floors, margins.length);

  return Object.freeze({
    model,
    level,
    margins,
    scale,
    floors,
    predict: (X: unknown) => model.predict(X),
    predictOne: (x: unknown) => model.predictOne(x),
    predictInterval(X: unknown): Interval<Float64Array | Matrix> {
      const predicted = model.predict(X);
      const centers = readNumbers(KIND, 'the prediction', valuesOf(predicted));
      const sizes = scale && floors && errorSizes(scale, floors, X);
      if (targetCount(predicted) !== margins.length || (sizes && sizes.length !== centers.length)) {
        fail(KIND, `model, margins and scale must be for the same targets, and model has ${targetCount(predicted)}`);
      }
      const bound = (sign: number) =>
        shapedLike(
          predicted,
          centers.map((center, at) => center + sign * margins[at % margins.length] * (sizes ? sizes[at] : 1)),
        );
      return { low: bound(-1), high: bound(1) };
    },
    toJSON: () => ({
      kind: KIND,
      version: 1,
      level,
      margins: saveNumbers(margins),
      ...(scale && floors && { floors: saveNumbers(floors), scale: scale.toJSON() }),
      model: model.toJSON(),
    }),
  }) as never;
}

/** What `scale` predicts, kept above the floors, since a learner may predict a size of 0 or less. */
export function errorSizes(scale: InnerModel, floors: readonly number[], X: unknown): Float64Array {
  return readNumbers(KIND, 'the scale', valuesOf(scale.predict(X))).map((size, at) =>
    Math.max(size, floors[at % floors.length]),
  );
}

function readSizes(name: string, list: unknown, length?: number): readonly number[] {
  const sizes = Array.from(restoreNumbers(KIND, name, list, length));
  if (!sizes.length || sizes.some((size) => size < 0))
    fail(KIND, `${name} must hold a number from 0 up for each target`);
  return Object.freeze(sizes);
}
