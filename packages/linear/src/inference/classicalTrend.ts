import type { Numbers, Unwrapped } from '@predictors/core';
import { splitTarget } from '@predictors/core';
import { expand } from '../trend/fitPolynomial';
import { logOf, logsX, logsY, readColumn } from '../trend/readColumn';
import { trend } from '../trend/trend';
import { horner, type TrendFit, type TrendInput, type TrendModel, varianceAt } from '../trend/trendModel';
import type { Classical } from './classical';
import { countedRows } from './countedRows';
import { trendNames } from './terms';

/** Gives nothing if the data do not lead to the model. */
export function classicalTrend(
  caller: string,
  model: TrendModel,
  { transform, names: inputNames }: Unwrapped,
  inputs: unknown,
  target: unknown,
  weights: unknown,
): Classical | undefined {
  const { type, x, coefficients, intercept } = model;
  const { X, y } = splitTarget(caller, inputs, target);
  const again = trend({ type, x, degree: coefficients.length }).fit(
    transform(countedRows(caller, X, weights)) as TrendInput,
    y as Numbers,
    {
      weights: weights as Numbers,
    },
  );
  const { centre, scale, scaled, basis, rows, residual, r2, from, to, dates } = again.toJSON().fit as TrendFit;
  const ends = [from, (from + to) / 2, to];
  const size = Math.max(...again.predict(ends).map(Math.abs));
  if (ends.some((end) => !(Math.abs(model.predictOne(end) - again.predictOne(end)) <= 1e-9 * size))) return undefined;

  const names = trendNames(model, inputNames);
  const inPowers = basis.map((terms) =>
    expand(
      terms.map((term) => [term, 0]),
      -centre,
      scale,
    ),
  );
  return {
    names: names.slice(0, scaled.length),
    estimates: [intercept, ...coefficients].slice(0, scaled.length),
    variances: scaled.map((_, k) => inPowers.reduce((sum, terms) => sum + (terms[k] ?? 0) ** 2, 0)),
    references: [],
    dependent: names.slice(scaled.length),
    hasIntercept: true,
    rows,
    unexplained: residual ** 2,
    r2,
    at(input) {
      const values = Array.from(readColumn(caller, 'X', transform(input), x, dates).values);
      const ts = values.map(
        (value, i) => ((logsX(type) ? logOf(caller, type, 'at', i, value) : value) - centre) * scale,
      );
      return { fits: ts.map((t) => horner(scaled, t)), variances: ts.map((t) => varianceAt(basis, t)) };
    },
    toTargetScale: logsY(type) ? Math.exp : (fit) => fit,
  };
}
