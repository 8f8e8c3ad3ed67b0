export type { FitOptions, Learner, Matrix, Model, Saved, Table, VectorLearner, VectorModel } from '@predictors/core';
export { load } from '@predictors/core';
export { type LeastSquaresOptions, leastSquares } from './leastSquares';
export type { LinearLearner } from './linearLearner';
export { type LinearModel, linearModel, type VectorLinearModel } from './linearModel';
export { type HuberOptions, huber } from './robust/huber';
export { minimax } from './robust/minimax';
export { leastAbsolute, type QuantileOptions, quantile } from './robust/quantile';
export { type TukeyOptions, tukey } from './robust/tukey';
