import type { Problem } from './problem';

/**
 * Rough seconds for five folds, fitted to timings on one core. They come from the table's shape and not from a clock,
 * so that every machine ranks the same predictors.
 */
export function estimateTimes({ X: { rows: n, cols: d }, encoding }: Problem) {
  const quantities = encoding.schema.filter(({ type }) => type === 'number' || type === 'date').length;
  const linear = (width: number) => {
    const rank = Math.min(n, width);
    return 1e-7 * n * width + 1e-9 * n * width * rank + 1e-8 * rank ** 3;
  };
  return {
    mean: 1e-7 * n * d,
    linear: linear(d),
    lasso: 5 * linear(d),
    huber: 5 * linear(d),
    trend: 1e-5 * n,
    splines: linear(2 * d + 8 * quantities),
    quadratic: linear((d * (d + 3)) / 2),
    tree: 3e-6 * n * d,
    linearTree: 4e-6 * n * d * d,
    knn: 1e-9 * n * n * Math.min(d, 3),
    softNeighbors: 2e-8 * n * n,
    localLinear: 5e-9 * n * n * (10 + d * d),
    kernelRidge: 1e-10 * n ** 3 + 2e-6 * n * n,
    boosting: 1 + 1.5e-5 * n * d,
    forest: 3e-5 * n * d,
    mlp: 5e-4 * Math.sqrt(n) * (70 + d),
  };
}
