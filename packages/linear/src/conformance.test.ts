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
    { name: 'ridge', make: linear.ridge, countsRows: true },
    { name: 'ridge, given lambda', make: (options) => linear.ridge({ lambda: 0.5, unpenalized: [0], ...options }) },
    { name: 'lasso', make: linear.lasso, countsRows: true },
    { name: 'lasso, given lambda', make: (options) => linear.lasso({ lambda: 0.05, ...options }) },
    { name: 'elasticNet', make: linear.elasticNet, countsRows: true },
    { name: 'elasticNet, given lambda', make: (options) => linear.elasticNet({ lambda: 0.05, ...options }) },
    ...(['polynomial', 'exponential', 'logarithmic', 'power'] as const).map((type) => ({
      name: `trend, ${type}`,
      make: (options: object) => linear.trend({ type, degree: type === 'polynomial' ? 3 : 1, ...options }),
      columns: 1,
      oneTarget: true,
      missing: true,
      skipsGaps: true,
    })),
    { name: 'leastAbsolute', make: linear.leastAbsolute },
    { name: 'quantile', make: (options) => linear.quantile({ q: 0.6, ...options }) },
    { name: 'minimax', make: linear.minimax, countsRows: true },
    { name: 'huber', make: linear.huber },
    { name: 'tukey', make: linear.tukey, countsRows: true },
  ],
  others: ['leastSquaresStream', 'summary', 'intervals', 'terms', 'sensitivity'],
});

checkAnswerKey('linear', { ...features, ...linear });
