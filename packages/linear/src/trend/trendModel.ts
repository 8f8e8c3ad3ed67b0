import {
  checkFinite,
  checkOptions,
  checkParameters,
  fail,
  type Model,
  type Numbers,
  oneOf,
  openFraction,
  type Records,
  type Rule,
  restoreNumber,
  restoreNumbers,
  type Table,
  text,
  type Versioned,
  wholeNumber,
} from '@predictors/core';
import type { TemporalDate } from '@predictors/numerics/readDate';
import { studentBound } from '@predictors/numerics/studentT';
import { tabulate } from '../squares/vectors';
import { writeEquation } from './equation';
import { logOf, logsX, logsY, readColumn, type TrendType } from './readColumn';

export type TrendValue = number | Date | TemporalDate | string;
export type TrendInput = Table | Records | readonly (TrendValue | null | undefined)[];

export interface CurveOptions {
  /** The ends, by default those of the data. */
  readonly from?: TrendValue;
  readonly to?: TrendValue;
  /** The default is 100. */
  readonly points?: number;
  /** The default is 0.95. */
  readonly level?: number;
  /** Where the true curve lies (the default), or where a new point will. */
  readonly band?: 'confidence' | 'prediction';
}

export interface CurvePoint {
  /** A `Date` if the trend was fitted to dates. */
  readonly x: number | Date;
  readonly y: number;
  /** Absent when the fit has no rows to spare for judging the noise. */
  readonly low?: number;
  readonly high?: number;
}

export interface TrendModel extends Omit<Model<TrendInput>, 'predictOne'> {
  readonly predictOne: (x: TrendValue | object) => number;
  readonly type: TrendType;
  /** The field of records that holds x. */
  readonly x: string | undefined;
  /** Of x, x², ... Like `intercept` and `r2`, they describe the fit after any logarithms. */
  readonly coefficients: Float64Array;
  readonly intercept: number;
  /** NaN for a model built by hand. */
  readonly r2: number;
  /** The number of training rows skipped for a gap. */
  readonly skipped: number;
  readonly parameters: number;
  /** The curve as text, with enough digits to draw it again unless `digits` is given. */
  readonly equation: (options?: { digits?: number }) => string;
  readonly curve: (options?: CurveOptions) => CurvePoint[];
}

/** What a fit knows beyond its coefficients. Polynomials here are in t = (x − centre) · scale. */
export interface TrendFit {
  readonly centre: number;
  readonly scale: number;
  readonly scaled: readonly number[];
  readonly basis: readonly (readonly number[])[];
  readonly residual: number;
  readonly r2: number;
  readonly rows: number;
  readonly skipped: number;
  readonly from: number;
  readonly to: number;
  readonly dates: boolean;
}

export interface TrendParameters extends Versioned {
  readonly type?: TrendType;
  readonly x?: string;
  readonly coefficients: Numbers;
  readonly intercept: number;
  readonly fit?: TrendFit;
}

const caller = 'trendModel';

export const trendTypes: Rule = /* @__PURE__ */ oneOf('polynomial', 'exponential', 'logarithmic', 'power');

/**
 * A trend line from its coefficients.
 *
 * @example
 * trendModel({ coefficients: [0, 2], intercept: 1 }).predictOne(3); // 19
 */
export function trendModel(parameters: TrendParameters): TrendModel {
  const rules = { type: trendTypes, x: text, coefficients: 0, intercept: 0, fit: 0 } as const;
  const { type = 'polynomial', x, coefficients, intercept, fit } = checkParameters(caller, 1, parameters, rules);
  const powers = [
    restoreNumber(caller, 'intercept', intercept),
    ...restoreNumbers(caller, 'coefficients', coefficients, type === 'polynomial' ? undefined : 1),
  ];
  if (fit === undefined) return freezeTrendModel(type, x, powers);
  const copy = (name: string, list: unknown) => [...restoreNumbers(caller, `fit.${name}`, list)];
  const checked = { ...fit, scaled: copy('scaled', fit?.scaled), dates: !!fit.dates, basis: fit.basis };
  checked.basis = checked.scaled.map((_, k) => copy('basis', fit.basis?.[k]));
  for (const name of ['centre', 'scale', 'residual', 'r2', 'rows', 'skipped', 'from', 'to'] as const) {
    checked[name] = restoreNumber(caller, `fit.${name}`, fit[name]);
  }
  return freezeTrendModel(type, x, powers, checked);
}

export function freezeTrendModel(
  type: TrendType,
  field: string | undefined,
  powers: number[],
  fit?: TrendFit,
): TrendModel {
  const { centre = 0, scale = 1, scaled = powers } = fit ?? {};
  const logX = logsX(type);
  const logY = logsY(type);
  const toT = (x: number, row: number) => ((logX ? logOf(caller, type, 'X', row, x) : x) - centre) * scale;
  const toY = (value: number) => (logY ? Math.exp(value) : value);
  const predict = (X: unknown) => {
    const data = readColumn(caller, 'X', X, field, fit?.dates).values;
    const predicted = new Float64Array(data.length);
    // An infinite x spoils the sum, so x needs no pass of its own.
    if (type === 'polynomial' && Number.isFinite(evaluate(scaled, centre, scale, data, predicted))) return predicted;
    checkFinite(caller, 'X', { rows: data.length, cols: 1, data }, undefined, true);
    for (let i = 0; i < data.length; i++) predicted[i] = toY(horner(scaled, toT(data[i], i)));
    return predicted;
  };
  const predictOne = (x: unknown) => (Number.isFinite(x) ? toY(horner(scaled, toT(x as number, 0))) : predict([x])[0]);

  const curve = (options?: CurveOptions) => {
    const rules = {
      from: 0,
      to: 0,
      points: wholeNumber(2, 1e6),
      level: openFraction,
      band: oneOf('confidence', 'prediction'),
    } as const;
    const { from = fit?.from, to = fit?.to, points = 100, level = 0.95, band } = checkOptions('curve', options, rules);
    const [first, last] = readColumn('curve', '[from, to]', [from, to], undefined, fit?.dates).values;
    if (!Number.isFinite(last - first)) fail('curve', 'from and to must be finite numbers or dates');
    if (logX && Math.min(first, last) <= 0) fail('curve', `type "${type}" needs from and to above 0`);
    const freedom = fit ? fit.rows - scaled.length : 0;
    const width = fit && freedom > 0 ? (studentBound(level, freedom) * fit.residual) / Math.sqrt(freedom) : 0;
    return tabulate(points, (i): CurvePoint => {
      const at = i === points - 1 ? last : first + ((last - first) * i) / (points - 1);
      const x = fit?.dates ? new Date(at) : at;
      const t = toT(+x, i);
      const y = horner(scaled, t);
      if (!fit || freedom < 1) return { x, y: toY(y) };
      const reach = width * Math.sqrt(varianceAt(fit.basis, t) + +(band === 'prediction'));
      return { x, y: toY(y), low: toY(y - reach), high: toY(y + reach) };
    });
  };

  // Adding 0 turns −0, which JSON cannot hold and no prediction here depends on, into 0.
  const intercept = powers[0] + 0;
  const coefficients = new Float64Array(powers.length - 1);
  for (let k = 1; k < powers.length; k++) coefficients[k - 1] += powers[k];
  return Object.freeze({
    type,
    x: field,
    coefficients,
    intercept,
    r2: fit?.r2 ?? NaN,
    skipped: fit?.skipped ?? 0,
    parameters: scaled.length,
    predict,
    predictOne,
    curve,
    equation: (options?: { digits?: number }) =>
      writeEquation(type, powers, fit, checkOptions('equation', options, { digits: wholeNumber(1, 17) }).digits),
    toJSON: () =>
      JSON.parse(
        JSON.stringify({ kind: caller, version: 1, type, x: field, coefficients: [...coefficients], intercept, fit }),
      ),
  });
}

/** Writes the polynomial at each x into `out`, and returns their sum. */
function evaluate(
  terms: readonly number[],
  centre: number,
  scale: number,
  xs: Float64Array,
  out: Float64Array,
): number {
  const [constant, slope] = terms;
  const isLine = terms.length === 2;
  let sum = 0;
  for (let i = 0; i < xs.length; i++) {
    const t = (xs[i] - centre) * scale;
    out[i] = isLine ? slope * t + constant + 0 : horner(terms, t);
    sum += out[i];
  }
  return sum;
}

/** Starts from 0, so that a gap in t gives a gap, and −0 never comes out. */
export function horner(terms: readonly number[], t: number): number {
  let sum = 0;
  for (let k = terms.length - 1; k >= 0; k--) sum = sum * t + terms[k];
  return sum + 0;
}

/** The variance of the fit at t, in units of the noise's. */
export function varianceAt(basis: TrendFit['basis'], t: number): number {
  return basis.reduce((sum, terms) => sum + horner(terms, t) ** 2, 0);
}
