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
    { name: 'leastAbsolute', make: linear.leastAbsolute },
    { name: 'quantile', make: (options) => linear.quantile({ q: 0.6, ...options }) },
    { name: 'minimax', make: linear.minimax, countsRows: true },
    { name: 'huber', make: linear.huber },
    { name: 'tukey', make: linear.tukey, countsRows: true },
  ],
  others: [],
});

checkAnswerKey('linear', { ...features, ...linear });
