import { checkAnswerKey, checkConformance } from '@predictors/conformance';
import * as features from '@predictors/features';
import * as linear from './index';

const saturating: linear.Curve = (x, [floor, rise]) => floor + Math.exp(rise) * Math.tanh(x);

checkConformance({
  exports: linear,
  loaders: { saturating },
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
    { name: 'regression', make: linear.regression },
    {
      name: 'regression, Huber by gradient descent',
      make: (options) =>
        linear.regression({ loss: 'huber', lambda: 0.5, standardize: true, optimizer: 'gradientDescent', ...options }),
      tolerance: 1e-6,
    },
    {
      name: 'regression, log-sum-exp',
      make: (options) => linear.regression({ loss: 'logSumExp', ...options }),
      tolerance: 1e-6,
    },
    { name: 'kernelRidge', make: linear.kernelRidge, countsRows: true },
    {
      name: 'kernelRidge, given settings',
      make: (options) => linear.kernelRidge({ sigma: 0.7, lambda: 0.1, ...options }),
    },
    {
      name: 'curveFit',
      make: (options) => linear.curveFit({ curve: saturating, initial: [10, 1], ...options }),
      columns: 1,
      oneTarget: true,
      tolerance: 1e-5,
    },
    { name: 'gaussianMixture', make: linear.gaussianMixture, countsRows: true },
    {
      name: 'gaussianMixture, five components',
      make: (options) => linear.gaussianMixture({ components: 5, ...options }),
      countsRows: true,
      seeded: true,
    },
  ],
  others: ['leastSquaresStream', 'summary', 'intervals', 'terms', 'sensitivity'],
});

checkAnswerKey('linear', { ...features, ...linear });
