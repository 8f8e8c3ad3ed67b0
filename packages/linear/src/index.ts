export type { FitOptions, Learner, Matrix, Model, Saved, Table, VectorLearner, VectorModel } from '@predictors/core';
export { load } from '@predictors/core';
export { type LeastSquaresOptions, leastSquares } from './leastSquares';
export type { LinearLearner } from './linearLearner';
export { type LinearModel, linearModel, type VectorLinearModel } from './linearModel';
