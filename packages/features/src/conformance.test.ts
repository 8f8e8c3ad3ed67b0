import { checkConformance } from '@predictors/conformance';
import * as linear from '@predictors/linear';
import { leastSquares } from '@predictors/linear';
import * as features from './index';

const { columns, concat, constant, embed, encode, fourier, impute, map, passthrough, pipeline } = features;
const { polynomial, rbf, spline, standardize, transformTarget, wordCounts } = features;
const plain = { noOptions: true, ignoresWeights: true };
const cube = (x: number) => x ** 3;
const area = ({ c0, c1 = 1 }: Record<string, number>) => [c0 * c1, c0 + c1];

checkConformance({
  exports: features,
  loaders: { ...linear, cube, area },
  others: ['dropMissing'],
  steps: [
    { name: 'constant', make: constant, ...plain },
    { name: 'passthrough', make: passthrough, ...plain, missing: true },
    { name: 'standardize', make: standardize, noOptions: true },
    { name: 'impute', make: impute, missing: true, ignoresWeights: true },
    {
      name: 'impute by the median',
      make: (options) => impute({ fill: 'median', indicators: true, ...options }),
      missing: true,
      ignoresWeights: true,
    },
    { name: 'encode', make: encode, input: 'records', ignoresWeights: true },
    ...(['chebyshev', 'power', 'lagrange'] as const).map((basis) => ({
      name: `polynomial, ${basis}`,
      make: (options: object) => polynomial({ degree: 3, basis, ...options }),
      ignoresWeights: true,
    })),
    { name: 'rbf', make: rbf, countsRows: true },
    { name: 'rbf by k-means', make: (options) => rbf({ centers: 9, ...options }), seeded: true, countsRows: true },
    {
      name: 'rbf on given centres',
      make: (options) => rbf({ sigma: 0.4, centers: [0.2, 0.7], ...options }),
      columns: 1,
      ignoresWeights: true,
    },
    { name: 'fourier', make: (options) => fourier({ period: 0.7, harmonics: 3, ...options }), ignoresWeights: true },
    { name: 'spline', make: spline, ignoresWeights: true },
    { name: 'map', make: () => map('log1p'), ...plain },
    { name: 'map of a function', make: () => map('cube', cube), ...plain },
    { name: 'embed', make: (options) => embed('area', area, options), input: 'records', ignoresWeights: true },
    { name: 'wordCounts', make: wordCounts, input: 'texts', ignoresWeights: true },
    {
      name: 'wordCounts with tf-idf',
      make: (options) => wordCounts({ tfidf: true, ...options }),
      input: 'texts',
      ignoresWeights: true,
      countsRows: true,
    },
    { name: 'concat', make: () => concat([constant(), standardize()]), noOptions: true },
    { name: 'columns', make: () => columns([2, 0], impute()), columns: 3, missing: true, ...plain },
    { name: 'columns of records', make: () => columns(['c0'], encode()), input: 'records', ...plain },
    { name: 'columns of records, encoded', make: () => columns('c0', spline()), input: 'records', ...plain },
    {
      name: 'pipeline of steps',
      make: () => pipeline([standardize(), polynomial({ basis: 'power' })]),
      noOptions: true,
    },
  ],
  learners: [
    { name: 'pipeline', make: () => pipeline([standardize(), polynomial()], leastSquares()), noOptions: true },
    {
      name: 'pipeline of records',
      make: () => pipeline([encode(), impute()], leastSquares()),
      input: 'records',
      noOptions: true,
    },
    ...(['log', 'log1p', 'sqrt', 'standardize'] as const).map((name) => ({
      name: `transformTarget, ${name}`,
      make: () => transformTarget(name, leastSquares()),
      noOptions: true,
    })),
    {
      name: 'transformTarget, logit',
      make: () => transformTarget('logit', leastSquares()),
      target: (y: number) => y / 50,
      noOptions: true,
    },
    {
      name: 'transformTarget around a pipeline of records',
      make: () => transformTarget('log', pipeline([encode()], leastSquares())),
      input: 'records',
      noOptions: true,
    },
  ],
});
