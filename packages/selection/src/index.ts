export type {
  FitOptions,
  IterativeLearner,
  IterativeVectorLearner,
  Learner,
  Matrix,
  Model,
  Numbers,
  Progress,
  Records,
  Saved,
  Table,
  Target,
  Targets,
  VectorLearner,
  VectorModel,
} from '@predictors/core';
export { load } from '@predictors/core';
export { type AverageOptions, average } from './ensembles/average';
export { type AverageModel, type AverageParameters, averageModel } from './ensembles/averageModel';
export { type BaggingOptions, bagging } from './ensembles/bagging';
export { type FitAsyncOptions, fitAsync } from './fitting/fitAsync';
export type { AnyLearner, AnyModel } from './fitting/learnerTypes';
export { type ConformalOptions, conformal } from './intervals/conformal';
export {
  type ConformalModel,
  type ConformalParameters,
  conformalModel,
  type Interval,
} from './intervals/conformalModel';
export { mae } from './metrics/mae';
export { maxError } from './metrics/maxError';
export type { BuiltInMetric, Metric, MetricOptions } from './metrics/metric';
export { mse } from './metrics/mse';
export { type PinballOptions, pinball } from './metrics/pinball';
export { r2 } from './metrics/r2';
export { rmse } from './metrics/rmse';
export { type GroupKFoldOptions, groupKFold } from './splits/groupKFold';
export { type KFoldOptions, kFold } from './splits/kFold';
export { leaveOneOut } from './splits/leaveOneOut';
export type { Fold, Splitter } from './splits/splitter';
export { type TimeSeriesSplitOptions, timeSeriesSplit } from './splits/timeSeriesSplit';
export { type Sample, type TrainTestSplitOptions, trainTestSplit } from './splits/trainTestSplit';
export type { CandidateOf, Candidates } from './tuning/candidates';
export {
  type PenaltyInput,
  type PenaltySelection,
  type SelectByPenaltyOptions,
  selectByPenalty,
} from './tuning/selectByPenalty';
export { type TunedOptions, tuned } from './tuning/tuned';
export { type TunedModel, type TunedParameters, tunedModel } from './tuning/tunedModel';
export { type CompareOptions, type Comparison, type ComparisonEntry, compare } from './validation/compare';
export { type CrossValidateOptions, type CrossValidation, crossValidate } from './validation/crossValidate';
export {
  type ColumnImportance,
  type PermutationImportanceOptions,
  permutationImportance,
} from './validation/permutationImportance';
