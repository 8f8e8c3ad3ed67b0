import { defaultNames, fail, type Matrix, show, unwrap } from '@predictors/core';
import { logsX } from '../trend/readColumn';
import type { TrendModel } from '../trend/trendModel';

export const INTERCEPT = '(intercept)';

export interface Term {
  readonly name: string;
  readonly coefficient: number;
  /** Which of several targets it predicts, from 0. */
  readonly target?: number;
}

interface Linear {
  readonly coefficients: Float64Array | Matrix;
  readonly intercept: number | Float64Array;
  readonly throughOrigin?: boolean;
}

/**
 * A linear model's coefficients under their columns' names, the intercept first. It sees through pipelines and tuning.
 *
 * @example
 * terms(pipeline([encode()], ridge()).fit(houses, 'price'));
 */
export function terms(model: object): Term[] {
  const { inner, names, data, targets } = openLinear('terms', model);
  const labels =
    'curve' in inner
      ? trendNames(inner as unknown as TrendModel, names)
      : [INTERCEPT, ...(names ?? defaultNames(data.length / targets))];
  const intercepts = typeof inner.intercept === 'number' ? [inner.intercept] : [...inner.intercept];
  return intercepts.flatMap((intercept, target) =>
    labels
      .map((name, j) => ({
        name,
        coefficient: j ? data[(j - 1) * targets + target] : intercept,
        ...(typeof inner.intercept !== 'number' && { target }),
      }))
      .slice(inner.throughOrigin ? 1 : 0),
  );
}

/** The linear model inside any wrappers, with its coefficients as a row for each input. */
export function openLinear(caller: string, model: object) {
  const { model: inner, names, target } = unwrap(model) as ReturnType<typeof unwrap> & { model: Linear };
  if (!inner.coefficients || inner.intercept === undefined) {
    fail(caller, `model must be a fitted linear model, or a wrapper of one, not ${show(model)}`, TypeError);
  }
  const { data, cols } = 'data' in inner.coefficients ? inner.coefficients : { data: inner.coefficients, cols: 1 };
  return { inner, names, target, data, targets: cols };
}

export function trendNames({ type, x: field, coefficients }: TrendModel, inputs?: readonly string[]): string[] {
  const x = field ?? inputs?.[0] ?? 'x';
  const variable = logsX(type) ? `ln(${x})` : x;
  return [INTERCEPT, ...Array.from(coefficients, (_, k) => (k ? `${variable}^${k + 1}` : variable))];
}
