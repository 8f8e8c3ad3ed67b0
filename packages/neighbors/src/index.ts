export { load } from '@predictors/core';
export { type ClusteredOptions, clustered } from './clustered/clustered';
export { type ClusteredModel, type ClusteredParameters, clusteredModel } from './clustered/clusteredModel';
export { type KnnOptions, knn } from './knn/knn';
export { type KnnModel, type KnnParameters, knnModel, type VectorKnnModel, type Weighting } from './knn/knnModel';
export { type LoessOptions, loess } from './loess/loess';
export { type LoessModel, type LoessParameters, loessModel, type VectorLoessModel } from './loess/loessModel';
export { type NeighborIndex, type NeighborIndexOptions, type Neighbors, neighborIndex } from './search/neighborIndex';
export {
  type KernelOptions,
  localLinear,
  nadarayaWatson,
  type SoftNeighborsOptions,
  softNeighbors,
} from './smoothers/kernelLearners';
export {
  type KernelModel,
  type KernelParameters,
  localLinearModel,
  nadarayaWatsonModel,
  type SoftNeighborsModel,
  type SoftNeighborsParameters,
  softNeighborsModel,
  type VectorKernelModel,
  type VectorSoftNeighborsModel,
} from './smoothers/kernelModels';
export type { KernelName } from './smoothers/smoother';
