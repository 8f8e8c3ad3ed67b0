import { checkOptions, type Numbers } from '@predictors/core';
import { studentTail } from '@predictors/numerics/studentT';
import type { TrendTarget } from '../trend/trend';
import { classical } from './classical';

/** Each list has an entry for each of `names`, the intercept's first if there is one. */
export interface Summary {
  readonly names: readonly string[];
  readonly estimates: Float64Array;
  readonly standardErrors: Float64Array;
  readonly t: Float64Array;
  /** Two-sided. */
  readonly p: Float64Array;
  /** The level of each category that the others are measured against. */
  readonly references: readonly string[];
  /** Columns left out because the earlier ones determine them. */
  readonly dependent: readonly string[];
  /** Without an intercept it is measured from 0, as in R. */
  readonly r2: number;
  readonly adjustedR2: number;
  readonly residualDeviation: number;
  readonly degreesOfFreedom: number;
  /** The rows of weight above 0. */
  readonly rows: number;
  /** All of it as a table. */
  readonly toString: () => string;
}

/**
 * Standard errors, t, p and R² of a `leastSquares` or `trend` model, given its training data. Weights are precisions.
 *
 * @example
 * console.log(String(summary(model, houses, 'price')));
 */
export function summary(model: object, X: unknown, y: TrendTarget, options?: { readonly weights?: Numbers }): Summary {
  const { weights } = checkOptions('summary', options, { weights: 0 });
  const { names, references, dependent, r2, rows, freedom, ...fit } = classical('summary', model, X, y, weights);
  const residualDeviation = Math.sqrt(fit.unexplained / freedom);
  const estimates = Float64Array.from(fit.estimates);
  const standardErrors = Float64Array.from(fit.variances, (variance) => residualDeviation * Math.sqrt(variance));
  const t = estimates.map((estimate, j) => estimate && estimate / standardErrors[j]);
  const figures: Summary = {
    names,
    estimates,
    standardErrors,
    t,
    p: t.map((value) => studentTail(value, freedom)),
    references,
    dependent,
    r2,
    adjustedR2: 1 - ((1 - r2) * (rows - +fit.hasIntercept)) / freedom,
    residualDeviation,
    degreesOfFreedom: freedom,
    rows,
    toString: () => writeTable(figures),
  };
  return Object.freeze(figures);
}

function writeTable({ names, estimates, standardErrors, t, p, references, dependent, ...fit }: Summary): string {
  const write = (value: number) => value.toPrecision(4);
  const cells = [
    ['term', 'estimate', 'standard error', 't', 'p'],
    ...names.map((name, j) => [name, ...[estimates[j], standardErrors[j], t[j], p[j]].map(write)]),
  ];
  const widths = cells[0].map((_, k) => cells.reduce((width, row) => Math.max(width, row[k].length), 0));
  return [
    ...cells.map((row) => row.map((cell, k) => (k ? cell.padStart(widths[k] + 2) : cell.padEnd(widths[k]))).join('')),
    '',
    ...(references.length ? [`Reference levels: ${references.join(', ')}`] : []),
    ...(dependent.length ? [`Left out as dependent: ${dependent.join(', ')}`] : []),
    `Residual deviation ${write(fit.residualDeviation)} on ${fit.degreesOfFreedom} degrees of freedom`,
    `R² ${write(fit.r2)}, adjusted ${write(fit.adjustedR2)}`,
  ].join('\n');
}
