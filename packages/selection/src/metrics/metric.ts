import {
  checkFinite,
  checkOptions,
  fail,
  type Matrix,
  type Numbers,
  type Rule,
  readMatrix,
  readWeights,
  type Table,
} from '@predictors/core';

export interface MetricOptions {
  /** Each multiplies its row's loss; 0 leaves the row out. */
  readonly weights?: Numbers;
}

/** Scores predictions. A function of your own counts lower as better, unless its `better` is `'higher'`. */
export interface Metric<Values = Float64Array | Matrix> {
  (y: Values, predicted: Values, options: MetricOptions): number;
  readonly better?: 'lower' | 'higher';
}

export interface BuiltInMetric<Options = MetricOptions> {
  (y: Table, predicted: Table, options?: Options): number;
  readonly better: 'lower' | 'higher';
}

/** One target's values on the rows whose weight is not 0. */
export interface Column {
  readonly y: Float64Array;
  readonly residuals: Float64Array;
  readonly weights: Float64Array;
}

export const metricRule: Rule = {
  type: 'function',
  expected: "a function such as rmse, whose `better` is 'lower' or 'higher' if it has one",
  test: ({ better }: Metric) => better === undefined || better === 'lower' || better === 'higher',
};

/** 1 where lower scores are better, and −1 where higher ones are. */
export function lossSign({ better }: Metric<never>): number {
  return better === 'higher' ? -1 : 1;
}

/** Checks a metric's arguments, and scores each target. */
export function scoreTargets(
  caller: string,
  y: Table,
  predicted: Table,
  options: MetricOptions | undefined,
  score: (column: Column) => number,
): number[] {
  const Y = readMatrix(caller, 'y', y);
  const P = readMatrix(caller, 'predicted', predicted);
  const { rows, cols } = Y;
  if (!rows || !cols) fail(caller, 'y is empty; there is nothing to score');
  if (P.rows !== rows || P.cols !== cols) fail(caller, `y is ${rows} × ${cols} but predicted is ${P.rows} × ${P.cols}`);
  const weights = readWeights(caller, checkOptions(caller, options, { weights: 0 }).weights, rows);
  checkFinite(caller, 'y', Y, weights);
  checkFinite(caller, 'predicted', P, weights);

  const positive = weights?.filter(Boolean) ?? new Float64Array(rows).fill(1);
  const column = {
    y: new Float64Array(positive.length),
    residuals: new Float64Array(positive.length),
    weights: positive,
  };
  const scores: number[] = [];
  for (let j = 0; j < cols; j++) {
    for (let i = 0, kept = 0; i < rows; i++) {
      if (weights && !weights[i]) continue;
      column.y[kept] = Y.data[i * cols + j];
      column.residuals[kept++] = Y.data[i * cols + j] - P.data[i * cols + j];
    }
    scores.push(score(column));
  }
  return scores;
}
