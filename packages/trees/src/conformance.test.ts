import { checkAnswerKey, checkConformance } from '@predictors/conformance';
import * as trees from './index';

const { boosting, forest, tree } = trees;
const sampling = { missing: true, countsRows: true, seeded: true };

checkConformance({
  exports: trees,
  learners: [
    { name: 'tree', make: tree, missing: true, countsRows: true },
    { name: 'tree, depth 3', make: (options) => tree({ maxDepth: 3, ...options }), missing: true },
    { name: 'tree, best first', make: (options) => tree({ maxLeaves: 6, ...options }), missing: true },
    { name: 'tree, linear', make: (options) => tree({ leaf: 'linear', ...options }), missing: true, countsRows: true },
    { name: 'forest', make: (options) => forest({ trees: 5, ...options }), ...sampling },
    { name: 'boosting', make: (options) => boosting({ rounds: 6, earlyStopping: true, ...options }), ...sampling },
    ...(['squared', 'absolute', 'huber', 'quantile', 'poisson'] as const).map((loss) => ({
      name: `boosting, ${loss}`,
      make: (options: object) => boosting({ loss, rounds: 5, maxLeaves: 5, rowFraction: 0.8, ...options }),
      ...sampling,
    })),
  ],
  others: ['mergeForests', 'treeNodes', 'describeTree', 'importances', 'contributions', 'fromLightGBM', 'fromXGBoost'],
});

checkAnswerKey('trees', trees);
