import type { Matrix, Numbers, Rule, Table } from '@predictors/core';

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

export const metricRule: Rule = {
  type: 'function',
  expected: "a function such as rmse, whose `better` is 'lower' or 'higher' if it has one",
  test: ({ better }: Metric) => better === undefined || better === 'lower' || better === 'higher',
};

/** 1 where lower scores are better, and −1 where higher ones are. */
export function lossSign({ better }: Metric<never>): number {
  return better === 'higher' ? -1 : 1;
}
