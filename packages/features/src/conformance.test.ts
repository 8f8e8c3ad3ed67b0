import { checkConformance } from '@predictors/conformance';
import * as features from './index';

const { constant, encode, impute, passthrough, pipeline, polynomial, standardize } = features;
const plain = { noOptions: true, ignoresWeights: true };

checkConformance({
  exports: features,
  others: ['dropMissing'],
  steps: [
    { name: 'constant', make: constant, ...plain },
    { name: 'passthrough', make: passthrough, ...plain, missing: true },
    { name: 'standardize', make: standardize, noOptions: true },
    { name: 'impute', make: impute, missing: true, ignoresWeights: true },
    { name: 'encode', make: encode, input: 'records', ignoresWeights: true },
    { name: 'polynomial', make: polynomial, ignoresWeights: true },
    {
      name: 'pipeline of steps',
      make: () => pipeline([standardize(), polynomial({ basis: 'power' })]),
      noOptions: true,
    },
  ],
});
