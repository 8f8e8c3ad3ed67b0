import { checkAnswerKey, checkConformance } from '@predictors/conformance';
import * as features from '@predictors/features';
import * as neighbors from './index';

const { clustered, knn, localLinear, loess, nadarayaWatson, softNeighbors } = neighbors;

checkConformance({
  exports: neighbors,
  others: ['neighborIndex'],
  learners: [
    { name: 'knn', make: knn, countsRows: true },
    { name: 'knn, by distance', make: (options) => knn({ k: 3, weighting: 'distance', ...options }), countsRows: true },
    { name: 'softNeighbors', make: softNeighbors, countsRows: true },
    { name: 'softNeighbors, given ρ', make: (options) => softNeighbors({ rho: 0.2, standardize: true, ...options }) },
    { name: 'nadarayaWatson', make: nadarayaWatson, countsRows: true },
    {
      name: 'nadarayaWatson, Epanechnikov',
      make: (options) => nadarayaWatson({ bandwidth: 0.3, kernel: 'epanechnikov', ...options }),
    },
    { name: 'localLinear', make: localLinear, countsRows: true },
    { name: 'localLinear, tricube', make: (options) => localLinear({ bandwidth: 0.7, kernel: 'tricube', ...options }) },
    { name: 'loess', make: loess, countsRows: true },
    {
      name: 'loess, robust',
      make: (options) => loess({ span: 0.8, degree: 2, robustIterations: 2, ...options }),
      countsRows: true,
    },
    {
      name: 'loess, one column',
      make: (options) => loess({ robustIterations: 1, ...options }),
      columns: 1,
      countsRows: true,
    },
    { name: 'clustered', make: (options) => clustered(options, softNeighbors()), seeded: true, countsRows: true },
  ],
});

checkAnswerKey('neighbors', { ...features, ...neighbors });
