import {
  checkParameters,
  checkValue,
  fail,
  flag,
  fraction,
  type Model,
  type Numbers,
  readMatrix,
  type Targets,
  takeMatrixRows,
  type VectorModel,
  wholeNumber,
} from '@predictors/core';
import { type ExampleParameters, exampleRules, toUserRows, type Weighted } from '../examples/examples';
import { createSmootherModel } from '../smoothers/createSmootherModel';
import { type LocalFit, type Smoother, TRICUBE } from '../smoothers/smoother';
import { type SortedExamples, sortExamples } from '../smoothers/sortedExamples';
import { createWindows, type Windows } from '../smoothers/windows';
import { lineSmoother } from './lineSmoother';

export interface LoessSettings {
  readonly span: number;
  readonly degree: number;
  readonly standardize: boolean;
}

export interface LoessModel extends Model, LoessSettings, Weighted {
  /** After robust passes: each training row's bisquare weight, from 1 down to almost 0 for an outlier. */
  readonly robustness?: readonly number[];
}

/** After robust passes each target weighs the rows in its own way, and `weightsAt` gives the first one's. */
export interface VectorLoessModel extends VectorModel, LoessSettings, Weighted {
  readonly robustness?: readonly (readonly number[])[];
}

export interface LoessParameters extends ExampleParameters {
  readonly span: number;
  readonly degree?: number;
  /** Factors from 0 to 1 on the rows' weights, in the shape of `y`. */
  readonly robustness?: Numbers | Targets;
}

export const loessRules = () => ({ span: fraction, degree: wholeNumber(0, 2), standardize: flag });

/** The local regression of the given rows. */
export function loessModel(parameters: LoessParameters): LoessModel & VectorLoessModel {
  const kind = 'loessModel';
  const rules = { ...loessRules(), ...exampleRules, robustness: 0 } as const;
  const {
    X,
    y,
    weights,
    span,
    degree = 1,
    standardize = false,
    robustness,
  } = checkParameters(kind, 1, parameters, rules);
  checkValue(kind, 'span', span, fraction);
  const examples = sortExamples(kind, X, y, { weights }, standardize);
  const factors = robustness === undefined ? undefined : readMatrix(kind, 'robustness', robustness);
  if (
    factors &&
    (factors.rows !== examples.count ||
      factors.cols !== examples.Y.cols ||
      !factors.data.every((x) => x >= 0 && x <= 1))
  ) {
    fail(kind, 'robustness must have the shape of y, with numbers from 0 to 1');
  }
  return createLoessModel(
    examples,
    { span, degree, standardize },
    factors && takeMatrixRows(factors, examples.rows).data,
  );
}

export function createLoessModel(examples: SortedExamples, settings: LoessSettings, robustness?: Float64Array) {
  const { span, degree } = settings;
  const table = robustness && toUserRows(examples, { ...examples.Y, data: robustness });
  const shown = table && { robustness: Object.freeze(examples.targets ? table.map(Object.freeze) : table.flat()) };
  return createSmootherModel(
    'loess',
    examples,
    loessFit(span * examples.X.rows, degree),
    ...loessSmoother(examples, degree, robustness),
    { ...settings, ...shown },
  );
}

/** The margin keeps a product such as 0.29 · 100 from rounding down. */
export function loessFit(rows: number, degree: number): LocalFit {
  return { shape: TRICUBE, degree, k: Math.max(1, Math.floor(rows + 1e-7)) };
}

/** Smooths each target apart where it has weights of its own or the fast way for one column applies. */
export function loessSmoother(
  examples: SortedExamples,
  degree: number,
  robustness?: Float64Array,
): [Smoother, Windows] {
  const { X, Y, weights, offsets } = examples;
  if (X.cols !== 1 && !robustness) {
    const windows = createWindows('loess', examples);
    return [windows, windows];
  }
  const parts = Array.from(offsets, (offset, t): [Smoother, Windows] => {
    const part = {
      ...examples,
      Y: { ...Y, cols: 1, data: Y.cols > 1 ? weights.map((_, i) => Y.data[i * Y.cols + t]) : Y.data },
      offsets: Float64Array.of(offset),
      weights: robustness ? weights.map((weight, i) => weight * Math.max(robustness[i * Y.cols + t], 1e-100)) : weights,
    };
    // One column seldom needs them, and they copy the rows.
    let made: Windows | undefined;
    const windows: Windows = (...values) => {
      made ??= createWindows('loess', part);
      made(...values);
    };
    return [X.cols === 1 ? lineSmoother(part, degree, windows) : windows, windows];
  });
  if (Y.cols === 1) return parts[0];
  const smooth: Smoother = (fit, queries, out, skips) => {
    const column = new Float64Array(queries.rows);
    parts.forEach(([smoothOne], t) => {
      smoothOne(fit, queries, column, skips);
      for (let i = 0; i < queries.rows; i++) out[i * Y.cols + t] = column[i];
    });
  };
  return [smooth, parts[0][1]];
}
