import {
  fail,
  type Matrix,
  type One,
  type Saved,
  show,
  type Table,
  type VectorModel,
  type Versioned,
} from '@predictors/core';
import { fittedModel } from '../compose/parts';
import { expose, restore } from '../transform/restore';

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

/** What `transformTarget('oneHot', …)` learns, from its labels and a model of their scores. */
export function oneHotModel<V = VectorModel, In = Table>(
  parameters: Versioned & { readonly labels: readonly Label[]; readonly model: V },
): OneHotModel<V, In> {
  const kind = 'oneHotModel';
  const saved = restore(kind, parameters, { labels: labelList, model: fittedModel });
  const { labels, model } = saved;
  // The nearest 0/1 target is the one whose score is highest. A tie goes to the first.
  const nearest = (scores: Float64Array, at: number, count: number) => {
    if (count !== labels.length) fail(kind, `model must predict a score for each of ${labels.length} labels`);
    let best = 0;
    for (let k = 1; k < count; k++) if (scores[at + k] > scores[at + best]) best = k;
    return labels[best];
  };
  return expose(saved, {
    target: 'oneHot',
    predict(X: In) {
      const { rows = 1, cols, data } = model.predict(X) as Matrix;
      return Array.from({ length: rows }, (_, i) => nearest(data, i * cols, cols));
    },
    predictOne(x: One<In>) {
      const scores = model.predictOne(x) as Float64Array;
      return nearest(scores, 0, scores.length);
    },
  }) as OneHotModel<V, In>;
}

function labelList(kind: string, name: string, list: unknown): readonly Label[] {
  if (Array.isArray(list) && list.every(isLabel)) return Object.freeze([...list]);
  fail(kind, `${name} must be a list of text, finite numbers or booleans, not ${show(list)}`, TypeError);
}

export function isLabel(value: unknown): value is Label {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}
