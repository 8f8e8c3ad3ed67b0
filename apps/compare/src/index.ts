export {
  type Comparison,
  type ComparisonProgress,
  compareTable,
  type LeftOut,
  type Score,
} from './comparison/compareTable';
export { columnImportances } from './comparison/importances';
export { refit } from './comparison/refit';
export { applyModel, type Predictions, predictionsCsv } from './model/applyModel';
export { readNewRows } from './model/readNewRows';
export { loaders, loadModel, modelFields, type TableModel } from './model/tableModel';
export * from './table';
