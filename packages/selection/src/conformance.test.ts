import { checkConformance } from '@predictors/conformance';
import * as features from '@predictors/features';
import * as linear from '@predictors/linear';
import { curve } from './fixtures/learners';
import * as selection from './index';

const { average, bagging, conformal, tuned } = selection;
const { leastSquares } = linear;
const onRecords = (degree: number) => features.pipeline([features.encode()], curve(degree));

checkConformance({
  exports: selection,
  loaders: { ...features, ...linear },
  learners: [
    { name: 'tuned', make: (options) => tuned([true], (intercept) => leastSquares({ intercept }), options) },
    {
      name: 'tuned on records',
      make: (options) => tuned([1, 2], onRecords, options),
      input: 'records',
      countsRows: true,
    },
    { name: 'average', make: (options) => average([leastSquares(), curve(2)], { weights: [1, 3], ...options }) },
    { name: 'average on records', make: (options) => average([onRecords(1), onRecords(2)], options), input: 'records' },
    {
      name: 'bagging',
      make: (options) => bagging(leastSquares(), { bags: 4, ...options }),
      seeded: true,
      countsRows: true,
    },
    {
      name: 'bagging on records',
      make: (options) => bagging(onRecords(1), { bags: 2, ...options }),
      input: 'records',
      countsRows: true,
    },
    {
      name: 'conformal',
      make: (options) => conformal(leastSquares(), { level: 0.8, ...options }),
      seeded: true,
      countsRows: true,
    },
    {
      name: 'conformal with a scale, on records',
      make: (options) => conformal(onRecords(1), { level: 0.8, scale: onRecords(1), ...options }),
      input: 'records',
      countsRows: true,
    },
  ],
  others: [
    ...['mse', 'rmse', 'mae', 'maxError', 'r2', 'pinball'],
    ...['trainTestSplit', 'kFold', 'leaveOneOut', 'groupKFold', 'timeSeriesSplit'],
    ...['crossValidate', 'compare', 'selectByPenalty', 'permutationImportance', 'fitAsync'],
  ],
});
