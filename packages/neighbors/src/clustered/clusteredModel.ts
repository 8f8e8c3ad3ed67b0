import {
  checkFinite,
  checkParameters,
  fail,
  flag,
  type Matrix,
  type Model,
  readMatrix,
  type Saved,
  show,
  type Table,
  type Versioned,
} from '@predictors/core';

export type ClusteredModel<M = Model> = Pick<M, keyof M & ('predict' | 'predictOne')> & {
  /** What the learner fitted to the centres. */
  readonly model: M;
  /** The rows that it was fitted to, in the data's units, and their number. */
  readonly centers: Matrix;
  readonly clusters: number;
  readonly standardize: boolean;
  readonly toJSON: () => Saved;
};

export interface ClusteredParameters<M = Model> extends Versioned {
  readonly model: M;
  readonly centers: Table;
  readonly standardize?: boolean;
}

/** A model that was fitted to the given centres. */
export function clusteredModel<M = Model>(parameters: ClusteredParameters<M>): ClusteredModel<M> {
  const kind = 'clusteredModel';
  const given = checkParameters(kind, 1, parameters, { model: 0, centers: 0, standardize: flag });
  const { standardize = false } = given;
  const model = given.model as Model;
  if (typeof model?.predict !== 'function') fail(kind, `model must be a fitted model, not ${show(model)}`, TypeError);
  const read = readMatrix(kind, 'centers', given.centers);
  checkFinite(kind, 'centers', read);
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  const centers = { ...read, data: read.data.map((x) => x + 0) };
  return Object.freeze({
    model,
    centers,
    clusters: centers.rows,
    standardize,
    predict: (X: Table) => model.predict(X),
    predictOne: (x: never) => model.predictOne(x),
    toJSON: () => ({
      kind,
      version: 1,
      standardize,
      centers: { ...centers, data: [...centers.data] },
      model: model.toJSON(),
    }),
  }) as unknown as ClusteredModel<M>;
}
