import {
  checkParameters,
  fail,
  type Matrix,
  type One,
  type Saved,
  show,
  type Table,
  type VectorModel,
  type Versioned,
} from '@predictors/core';
import { checkModel } from '../compose/pipelineModel';

export type Label = string | number | boolean;

/** Answers with labels. `model` predicts a score for each of `labels`, in their order. */
export interface OneHotModel<V = VectorModel, In = Table> {
  readonly predict: (X: In) => Label[];
  readonly predictOne: (x: One<In>) => Label;
  readonly labels: readonly Label[];
  readonly model: V;
  readonly target: 'oneHot';
  readonly toJSON: () => Saved;
}

export function oneHotModel<V = VectorModel, In = Table>(
  parameters: Versioned & { readonly labels: readonly Label[]; readonly model: V },
): OneHotModel<V, In> {
  const kind = 'oneHotModel';
  const given = checkParameters(kind, 1, parameters, { labels: 0, model: 0 });
  const model = checkModel(kind, given.model);
  if (!Array.isArray(given.labels) || !given.labels.every(isLabel)) {
    fail(kind, `labels must be a list of text, finite numbers or booleans, not ${show(given.labels)}`, TypeError);
  }
  const labels = Object.freeze([...given.labels]);
  // The nearest 0/1 target is the one whose score is highest. A tie goes to the first.
  const nearest = (scores: Float64Array, at: number, count: number) => {
    if (count !== labels.length) fail(kind, `model must predict a score for each of ${labels.length} labels`);
    let best = 0;
    for (let k = 1; k < count; k++) if (scores[at + k] > scores[at + best]) best = k;
    return labels[best];
  };
  return Object.freeze({
    model: given.model,
    target: 'oneHot',
    labels,
    predict(X: In) {
      const { rows = 1, cols, data } = model.predict(X) as Matrix;
      return Array.from({ length: rows }, (_, i) => nearest(data, i * cols, cols));
    },
    predictOne(x: One<In>) {
      const scores = model.predictOne(x) as Float64Array;
      return nearest(scores, 0, scores.length);
    },
    toJSON: () => ({ kind, version: 1, labels, model: model.toJSON() }),
  });
}

export function isLabel(value: unknown): value is Label {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}
