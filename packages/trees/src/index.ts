export type {
  FitOptions,
  IterativeVectorLearner,
  Learner,
  Matrix,
  Model,
  Progress,
  Saved,
  Table,
  VectorLearner,
  VectorModel,
} from '@predictors/core';
export { load } from '@predictors/core';
export type { BoostingLoss } from './boosting/booster';
export { type BoostingOptions, boosting } from './boosting/boosting';
export {
  type BoostingModel,
  type BoostingParameters,
  boostingModel,
  type Link,
  type VectorBoostingModel,
} from './boosting/boostingModel';
export { type ForestOptions, forest } from './exact/forest';
export { type ForestModel, type ForestParameters, forestModel, type VectorForestModel } from './exact/forestModel';
export { mergeForests } from './exact/mergeForests';
export { type TreeOptions, tree } from './exact/tree';
export {
  type LeafKind,
  type NodeParameters,
  type TreeModel,
  type TreeParameters,
  treeModel,
  type VectorTreeModel,
} from './exact/treeModel';
export type { NamesOption } from './explain/columnNames';
export { type Contributions, type ContributionsOptions, contributions } from './explain/contributions';
export { describeTree } from './explain/describeTree';
export { type Importance, importances } from './explain/importances';
export { type LeafNode, type SplitNode, type TreeNode, type TreeNodesOptions, treeNodes } from './explain/treeNodes';
export { fromLightGBM } from './imported/fromLightGBM';
export { fromXGBoost } from './imported/fromXGBoost';
