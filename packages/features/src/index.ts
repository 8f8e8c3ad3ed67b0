export type {
  FitOptions,
  Learner,
  Matrix,
  Model,
  Numbers,
  Progress,
  Records,
  Rows,
  Saved,
  Step,
  StepOptions,
  Table,
  Transform,
  VectorLearner,
  VectorModel,
} from '@predictors/core';
export { load } from '@predictors/core';
export { constant, constantTransform } from './bases/constant';
export { type PolynomialOptions, polynomial } from './bases/polynomial';
export { type PolynomialBasis, type PolynomialTransform, polynomialTransform } from './bases/polynomialTransform';
export { type DropMissingOptions, dropMissing } from './clean/dropMissing';
export { type ImputeOptions, impute } from './clean/impute';
export { type ImputeTransform, imputeTransform } from './clean/imputeTransform';
export { standardize } from './clean/standardize';
export { type StandardizeTransform, standardizeTransform } from './clean/standardizeTransform';
export { passthrough, passthroughTransform } from './compose/passthrough';
export { type Pipeline, pipeline } from './compose/pipeline';
export { type PipelineModel, pipelineModel } from './compose/pipelineModel';
export { type PipelineTransform, pipelineTransform } from './compose/pipelineTransform';
export { type EncodeOptions, encode } from './records/encode';
export { type EncodeTransform, encodeTransform, type Field } from './records/encodeTransform';
export type { Features } from './transform/createTransform';
