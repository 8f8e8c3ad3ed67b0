import type { Problem } from './problem';

/**
 * Rough seconds for five folds, fitted to timings on one core. They come from the table's shape and not from a clock,
 * so that every machine ranks the same predictors.
 */
export function estimateTimes({ X: { rows: n, cols: d }, encoding }: Problem) {
  const quantities = encoding.schema.filter(({ type }) => type === 'number' || type === 'date').length;
  const linear = (width: number) => {
    const rank = Math.min(n, width);
    return 2e-7 * n * width + 1e-9 * n * width * rank + 1e-8 * rank ** 3;
  };
  return {
    mean: 1e-7 * n * d,
    linear: linear(d),
    lasso: 5 * linear(d),
    huber: 5 * linear(d),
    trend: 1e-5 * n,
    splines: linear(2 * d + 8 * quantities),
    quadratic: linear((d * (d + 3)) / 2),
    tree: 3e-6 * n * (d + 5),
    linearTree: n * d * (5e-5 + 2e-6 * d),
    // With few columns, the search visits few of the rows.
    knn: (d + 10) * n * (3e-6 + 1.5e-10 * Math.min(n, 20 * 2 ** d)),
    softNeighbors: 1e-9 * n * n * (d + 20) + 5e-6 * n * d,
    localLinear: 5e-9 * n * n * (d * d + 10) + 1e-4 * n * d,
    kernelRidge: 1e-10 * n * n * (n + 10 * d) + Math.min(1.5e-6 * n * n, 2),
    boosting: 1 + d * (0.03 + 1e-5 * n),
    forestTree: 2.5e-7 * n * (d + 6),
    epoch: 5e-8 * n * (d + 70),
    mlp: 5e-4 * Math.sqrt(n) * (d + 70),
  };
}
