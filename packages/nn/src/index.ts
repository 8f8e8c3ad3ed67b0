export type { FitOptions, Matrix, Model, Progress, Saved, Table, Targets, VectorModel } from '@predictors/core';
export { load } from '@predictors/core';
export type { Activation } from './activation';
export { activations } from './activations';
export { type MlpLearner, type MlpOptions, type MlpProgress, mlp } from './mlp';
export { type MlpModel, type MlpParameters, type MlpVectorModel, mlpModel, type Network } from './mlpModel';
