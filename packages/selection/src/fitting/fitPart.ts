import { checkFinite, countRows, fail, type Matrix, type Progress, readMatrix } from '@predictors/core';
import { mse } from '../metrics/mse';
import { type Part, takePart } from './dataset';
import type { InnerLearner, InnerModel } from './learnerTypes';
import { renumberRows } from './renumberRows';
import { shapedLike, targetCount } from './shapes';

const LOSS_ROWS = 256;

export function fitPart(learner: InnerLearner, part: Part): InnerModel {
  try {
    return learner.fit(part.X, part.y, weightsOption(part));
  } catch (error) {
    throw renumberRows(error, part);
  }
}

/** Predictions for a part, in the shape of its y. */
export function predictPart(caller: string, model: InnerModel, part: Part): Float64Array | Matrix {
  try {
    const { rows, cols, data } = readMatrix(caller, 'the prediction', model.predict(part.X));
    const expected = countRows(caller, 'y', part.y);
    if (rows !== expected || cols !== targetCount(part.y)) {
      fail(caller, `the model predicted ${rows} × ${cols} values, but y has ${expected} × ${targetCount(part.y)}`);
    }
    checkFinite(caller, 'the prediction', { rows, cols, data });
    return shapedLike(part.y, data);
  } catch (error) {
    throw renumberRows(error, part);
  }
}

/**
 * The steps of one fit among a wrapper's `steps` fits, of which `done` came before. It ends on step `done + 1`, and
 * an iterative learner's own steps fall between. `wrap` makes the wrapper's model so far from this fit's.
 */
export function* fitStage<Outer>(
  learner: InnerLearner,
  part: Part,
  done: number,
  steps: number,
  wrap: (inner: () => InnerModel) => Outer,
): Generator<Progress<Outer>, InnerModel> {
  let last: Progress<InnerModel> | undefined;
  try {
    for (last of learner.steps?.(part.X, part.y, weightsOption(part)) ?? []) {
      const { step, loss, model } = last;
      yield { step: done + step / (last.steps + 1), steps, loss, model: () => wrap(model) };
    }
  } catch (error) {
    throw renumberRows(error, part);
  }
  const fitted = last ? last.model() : fitPart(learner, part);
  yield {
    step: done + 1,
    steps,
    // Worked out when read, as predicting can cost more than fitting.
    get loss() {
      return last ? last.loss : sampleLoss(fitted, part);
    },
    model: () => wrap(() => fitted),
  };
  return fitted;
}

/** The mean squared error on evenly spaced training rows. */
export function sampleLoss(model: InnerModel, part: Part): number {
  const count = countRows('fit', 'y', part.y);
  const rows: number[] = [];
  for (let i = 0; i < count; i++) {
    if (part.weights?.[i] !== 0 && i >= (rows.length * count) / LOSS_ROWS) rows.push(i);
  }
  const sample = takePart(part, rows);
  return mse(sample.y, model.predict(sample.X), weightsOption(sample));
}

export function weightsOption({ weights }: Part): { weights?: Float64Array } {
  return weights ? { weights } : {};
}
