import { checkAnswerKey, checkConformance } from '@predictors/conformance';
import * as features from '@predictors/features';
import * as linear from './index';

checkConformance({
  exports: linear,
  learners: [
    { name: 'leastSquares', make: linear.leastSquares },
    {
      name: 'leastSquares, no intercept',
      make: (options) => linear.leastSquares({ intercept: false, ...options }),
      target: (y) => y - 10,
    },
  ],
  others: [],
});

checkAnswerKey('linear', { ...features, ...linear });
