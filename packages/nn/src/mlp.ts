import {
  checkOptions,
  type FitOptions,
  fail,
  flag,
  integer,
  iterative,
  listOf,
  type Numbers,
  nonNegative,
  oneOf,
  type PlainFitOptions,
  type Progress,
  positive,
  readTraining,
  type Table,
  type Targets,
  wholeNumber,
} from '@predictors/core';
import { type Activation, activationRule } from './activation';
import type { MlpModel, MlpVectorModel } from './mlpModel';
import type { Loss } from './training/objective';
import { train } from './training/train';

/** The settings of `mlp`. */
export interface MlpOptions {
  /** The size of each hidden layer. The default is `[64, 64]`, and `[]` is a linear model. */
  readonly hidden?: readonly number[];
  /** The hidden layers' activation. The default is `'relu'`. */
  readonly activation?: Activation;
  /** The last layer's activation. The default is `'identity'`. */
  readonly outputActivation?: Activation;
  /** The default is `'squared'`. */
  readonly loss?: Loss;
  /** Where the Huber loss turns from squared to linear, in the units of y. The default is a quarter of y's spread. */
  readonly delta?: number;
  /** The most passes over the rows. Left out, it falls as the rows grow. */
  readonly epochs?: number;
  /** The rows in each update. Left out, it rises as the rows grow. */
  readonly batchSize?: number;
  /** Adam's step at the peak of the schedule. Left out, it falls as the layers widen. */
  readonly learningRate?: number;
  /** The λ of the penalty λ‖θ‖² on the scaled problem. Left out, it follows the noise in the data. */
  readonly weightDecay?: number;
  /**
   * `true` holds out rows, stops when their loss stalls, and restores the best weights; `false` holds out none.
   * Left out, held-out rows choose the weights and decay from which the last epochs go on, with all the rows.
   */
  readonly earlyStopping?: boolean;
  /** For the first weights, the held-out rows and the order of the batches. */
  readonly seed?: number;
}

/** One epoch. `loss` is the mean over its batches, in the units of y and without the penalty. */
export interface MlpProgress<M = MlpModel> extends Progress<M> {
  /** The loss of the held-out rows, while there are any. */
  readonly validationLoss: number | undefined;
}

type MlpFitOptions<M> = Omit<FitOptions<M>, 'onProgress'> & {
  readonly onProgress?: (progress: MlpProgress<M>) => void;
};

/** Fits one target or several; `steps` yields each epoch. */
export interface MlpLearner {
  readonly fit: {
    (X: Table, y: Targets, options?: PlainFitOptions): MlpVectorModel;
    (X: Table, y: Numbers, options?: PlainFitOptions): MlpModel;
    (X: Table, y: Targets, options?: MlpFitOptions<MlpVectorModel>): MlpVectorModel;
    (X: Table, y: Numbers, options?: MlpFitOptions<MlpModel>): MlpModel;
  };
  readonly steps: {
    (X: Table, y: Targets, options?: FitOptions<MlpVectorModel>): Generator<MlpProgress<MlpVectorModel>, void>;
    (X: Table, y: Numbers, options?: FitOptions<MlpModel>): Generator<MlpProgress, void>;
  };
}

/**
 * Trains a feedforward network by mini-batch Adam. On standardised inputs and targets it minimises the weighted
 * mean loss plus `weightDecay` times the sum of the squared weights. An epoch costs three products for each
 * parameter and row.
 *
 * @example
 * const model = mlp({ hidden: [32, 32] }).fit(X, y);
 * model.predict(newRows);
 */
export function mlp(options?: MlpOptions): MlpLearner {
  const { hidden = [64, 64], ...settings } = checkOptions('mlp', options, {
    hidden: listOf(wholeNumber(1)),
    activation: activationRule(),
    outputActivation: activationRule(),
    loss: oneOf('squared', 'huber', 'absolute'),
    delta: positive,
    epochs: wholeNumber(1, 1e6),
    batchSize: wholeNumber(1),
    learningRate: positive,
    weightDecay: nonNegative,
    earlyStopping: flag,
    seed: integer,
  });
  if (settings.delta && settings.loss !== 'huber') fail('mlp', 'delta needs loss "huber"');
  const sizes = [...hidden];
  return iterative((X: Table, y: unknown, fitOptions?: FitOptions<MlpModel>) =>
    train(readTraining('mlp', X, y, fitOptions), sizes, settings),
  ) as unknown as MlpLearner;
}
