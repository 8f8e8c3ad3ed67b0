export type { FitOptions, Learner, Matrix, Model, Saved, Table, VectorLearner, VectorModel } from '@predictors/core';
export { load } from '@predictors/core';
export { type CurveFitOptions, curveFit } from './curveFit/curveFit';
export { type Curve, type CurveModel, curveModel } from './curveFit/curveModel';
export type { OwnLoss, RegressionLoss } from './general/chooseLoss';
export { type RegressionOptions, regression } from './general/regression';
export { type Band, type Intervals, type IntervalsOptions, intervals } from './inference/intervals';
export { sensitivity } from './inference/sensitivity';
export { type Summary, summary } from './inference/summary';
export { type Term, terms } from './inference/terms';
export { type KernelRidgeOptions, kernelRidge } from './kernelRidge/kernelRidge';
export { type KernelRidgeModel, kernelRidgeModel, type VectorKernelRidgeModel } from './kernelRidge/kernelRidgeModel';
export { type ElasticNetOptions, elasticNet, type LassoOptions, lasso } from './lasso/elasticNet';
export { type LeastSquaresOptions, leastSquares } from './leastSquares';
export type { LinearLearner } from './linearLearner';
export { type LinearModel, linearModel, type VectorLinearModel } from './linearModel';
export { type GaussianMixtureOptions, gaussianMixture } from './mixture/gaussianMixture';
export {
  type GaussianMixtureModel,
  gaussianMixtureModel,
  type VectorGaussianMixtureModel,
} from './mixture/gaussianMixtureModel';
export { type RidgeOptions, ridge } from './ridge/ridge';
export { type HuberOptions, huber } from './robust/huber';
export { minimax } from './robust/minimax';
export { leastAbsolute, type QuantileOptions, quantile } from './robust/quantile';
export { type TukeyOptions, tukey } from './robust/tukey';
export { type LeastSquaresStream, leastSquaresStream } from './stream/leastSquaresStream';
export type { TrendType } from './trend/readColumn';
export { type TrendLearner, type TrendOptions, trend } from './trend/trend';
export { type CurveOptions, type CurvePoint, type TrendModel, trendModel } from './trend/trendModel';
