import {
  checkFitOptions,
  checkOptions,
  type FitOptions,
  integer,
  iterative,
  type Matrix,
  openFraction,
  type Progress,
  type Targets,
} from '@predictors/core';
import { checkLearner } from '../fitting/checkMembers';
import { type Dataset, type Part, readDataset, takePart } from '../fitting/dataset';
import { fitStage, predictPart } from '../fitting/fitPart';
import type {
  AnyLearner,
  AnyModel,
  InnerLearner,
  InnerModel,
  InputOf,
  ModelOf,
  Wrapper,
} from '../fitting/learnerTypes';
import { missingLike, putRows, shapedLike, targetCount, valuesOf } from '../fitting/shapes';
import { kFold } from '../splits/kFold';
import { ceilCount, randomHoldOut, requireCount } from '../splits/splitter';
import { type ConformalModel, conformalModel, errorSizes } from './conformalModel';

export interface ConformalOptions<In = never> {
  /** The least probability that an interval holds its target. The default is 0.9. */
  readonly level?: number;
  /** A learner of the error's size, which makes intervals wide where errors are large. Without it all are alike. */
  readonly scale?: { readonly fit: (X: In, y: never) => AnyModel };
  /** The share of rows kept from the fit to calibrate on. The default is a quarter, and up to half if `level` needs it. */
  readonly calibration?: number;
  readonly seed?: number;
}

interface Scale {
  readonly scale: InnerModel;
  readonly floors: number[];
}

const CALLER = 'conformal';
const SCALE_FOLDS = 3;
/** No error is expected to be under this share of the mean error. */
const FLOOR_SHARE = 0.1;

/**
 * Split conformal prediction (Lei and others, 2018). It fits the learner to most rows, and takes the
 * ⌈(m + 1)·level⌉-th smallest of the errors on the other m as the margin. For new rows drawn as these were, the
 * intervals cover with a probability of at least `level`, whatever the learner. It costs one fit; `scale` adds three
 * of the learner and one of its own.
 *
 * @example
 * const { low, high } = conformal(boosting(), { level: 0.9 }).fit(X, y).predictInterval(newX);
 */
export function conformal<L extends AnyLearner>(
  learner: L,
  options?: ConformalOptions<InputOf<L>>,
): Wrapper<L, ConformalModel<ModelOf<L>>, ConformalModel<ModelOf<L, Targets>>> {
  const inner = checkLearner(CALLER, 'learner', learner);
  const {
    level = 0.9,
    scale,
    calibration,
    seed,
  } = checkOptions(CALLER, options, {
    level: openFraction,
    scale: 0,
    calibration: openFraction,
    seed: integer,
  });
  const scaleLearner = scale === undefined ? undefined : checkLearner(CALLER, 'scale', scale);

  return iterative(function* (X: unknown, y: unknown, fitOptions?: FitOptions<unknown>) {
    const data = readDataset(CALLER, X, y, checkFitOptions(CALLER, fitOptions).weights);
    const size = calibrationSize(data.used.length, level, calibration, scale ? SCALE_FOLDS : 1);
    const { train, test } = randomHoldOut(data.used, size, seed);
    const held = takePart(data, test);
    const steps = scale ? SCALE_FOLDS + 2 : 1;
    const scaling =
      scaleLearner &&
      (yield* fitScale(inner, scaleLearner, data, train, steps, (model) => calibrate(model(), held, level)));
    yield* fitStage(inner, takePart(data, train), steps - 1, steps, (model) =>
      calibrate(model(), held, level, scaling),
    );
  }) as never;
}

function calibrationSize(rows: number, level: number, share: number | undefined, leastTraining: number): number {
  // With fewer, even the largest error would be exceeded too often.
  const least = ceilCount(level / (1 - level));
  const needed = share
    ? Math.max(ceilCount(least / share), ceilCount(leastTraining / (1 - share)))
    : least + Math.max(least, leastTraining);
  requireCount(CALLER, `for level ${level}, of which ${least} are to calibrate on`, needed, rows);
  return Math.max(least, Math.floor(rows * (share ?? 0.25)));
}

/** The scale learns from out-of-fold errors, since a flexible learner's errors on its own rows are near 0. */
function* fitScale<Outer>(
  learner: InnerLearner,
  scaleLearner: InnerLearner,
  data: Dataset,
  rows: Int32Array,
  steps: number,
  wrap: (model: () => InnerModel) => Outer,
): Generator<Progress<Outer>, Scale> {
  const errors = missingLike(data.y);
  let latest!: InnerModel;
  for (const [done, { train, test }] of kFold({ folds: SCALE_FOLDS }).split(data.X, rows).entries()) {
    latest = yield* fitStage(learner, takePart(data, train), done, steps, wrap);
    putRows(errors, test, absoluteErrors(latest, takePart(data, test)));
  }
  const part = takePart({ ...data, y: errors }, rows);
  const floors = eachTarget(
    part.y,
    (sizes) => (FLOOR_SHARE * sizes.reduce((sum, size) => sum + size)) / sizes.length || 1,
  );
  return { scale: yield* fitStage(scaleLearner, part, SCALE_FOLDS, steps, () => wrap(() => latest)), floors };
}

function calibrate(model: InnerModel, held: Part, level: number, scaling?: Scale) {
  const errors = absoluteErrors(model, held);
  const sizes = scaling && errorSizes(scaling.scale, scaling.floors, held.X);
  const ratios = sizes
    ? shapedLike(
        errors,
        valuesOf(errors).map((error, at) => error / sizes[at]),
      )
    : errors;
  const margins = eachTarget(
    ratios,
    (list) => list.sort()[Math.min(ceilCount((list.length + 1) * level), list.length) - 1],
  );
  return conformalModel({ model, level, margins, ...scaling });
}

function absoluteErrors(model: InnerModel, part: Part): Float64Array | Matrix {
  const predicted = valuesOf(predictPart(CALLER, model, part));
  return shapedLike(
    part.y,
    valuesOf(part.y).map((value, at) => Math.abs(value - predicted[at])),
  );
}

function eachTarget(values: Float64Array | Matrix, summarize: (column: Float64Array) => number): number[] {
  const targets = targetCount(values);
  return Array.from({ length: targets }, (_, j) => summarize(valuesOf(values).filter((_, at) => at % targets === j)));
}
