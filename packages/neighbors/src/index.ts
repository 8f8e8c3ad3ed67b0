export { load } from '@predictors/core';
export { type KnnOptions, knn } from './knn/knn';
export { type KnnModel, type KnnParameters, knnModel, type VectorKnnModel, type Weighting } from './knn/knnModel';
