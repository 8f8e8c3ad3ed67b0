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
export { type FourierOptions, fourier, fourierTransform } from './bases/fourier';
export { type PolynomialOptions, polynomial } from './bases/polynomial';
export { type PolynomialBasis, type PolynomialTransform, polynomialTransform } from './bases/polynomialTransform';
export { type RbfOptions, rbf } from './bases/rbf';
export { type RbfTransform, rbfTransform } from './bases/rbfTransform';
export { type SplineOptions, spline } from './bases/spline';
export { type SplineTransform, splineTransform } from './bases/splineTransform';
export { type DropMissingOptions, dropMissing } from './clean/dropMissing';
export { type ImputeOptions, type ImputeStep, impute } from './clean/impute';
export { type ImputeTransform, imputeTransform } from './clean/imputeTransform';
export { standardize } from './clean/standardize';
export { type StandardizeTransform, standardizeTransform } from './clean/standardizeTransform';
export { columns, type Which } from './compose/columns';
export { columnsTransform } from './compose/columnsTransform';
export { concat } from './compose/concat';
export { concatTransform } from './compose/concatTransform';
export { fieldsTransform } from './compose/fieldsTransform';
export { passthrough } from './compose/passthrough';
export { type Pipeline, pipeline } from './compose/pipeline';
export { type PipelineModel, pipelineModel } from './compose/pipelineModel';
export { type PipelineTransform, pipelineTransform } from './compose/pipelineTransform';
export { type EmbedOptions, embed, embedTransform } from './custom/embed';
export { type MapName, map, mapTransform } from './custom/map';
export { type EncodeOptions, encode } from './records/encode';
export { type EncodeTransform, encodeTransform, type Field } from './records/encodeTransform';
export { type Label, type OneHotModel, oneHotModel } from './target/oneHotModel';
export type { TargetScale } from './target/targetScales';
export { type LabelLearner, type TargetLearner, transformTarget } from './target/transformTarget';
export { type TransformTargetModel, transformTargetModel } from './target/transformTargetModel';
export { type WordCountsOptions, wordCounts } from './text/wordCounts';
export { type Texts, type WordCountsTransform, wordCountsTransform } from './text/wordCountsTransform';
export type { Features, TableWithGaps } from './transform/createTransform';
