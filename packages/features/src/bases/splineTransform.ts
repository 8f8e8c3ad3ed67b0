import {
  checkValue,
  fail,
  listOf,
  type Numbers,
  type Rows,
  type Rule,
  restoreNumbers,
  wholeNumber,
} from '@predictors/core';
import { type Features, tableTransform } from '../transform/createTransform';
import { type Inputs, numbers, restore, strings } from '../transform/restore';

interface Splines {
  /** Each column's knots. A column that was constant has one, and its one spline is always 1. */
  readonly knots: Rows;
  readonly degrees: Numbers;
}

export interface SplineTransform extends Features, Splines {}

/** What `spline` learns, from its parameters. */
export function splineTransform(parameters: Inputs & Splines): SplineTransform {
  const kind = 'splineTransform';
  const saved = restore(kind, parameters, { inputs: strings, knots: knotsOfEach, degrees: numbers });
  const { inputs, knots } = saved;
  checkValue(kind, 'degrees', saved.degrees, listOf(degreeRule()));
  const degrees = Int32Array.from(saved.degrees);
  const counts = knots.map(({ length }, j) => (length > 1 ? length + degrees[j] - 1 : 1));
  const names = inputs.flatMap((name, j) => Array.from({ length: counts[j] }, (_, k) => `B${k}(${name})`));
  // Each end knot is repeated `degree` more times, so that only one spline is not 0 there.
  const padded = knots.map((list, j) =>
    new Float64Array(list.length + 2 * degrees[j]).map(
      (_, k) => list[Math.max(0, Math.min(k - degrees[j], list.length - 1))],
    ),
  );

  return tableTransform('spline', saved, names, ({ rows, cols, data }, out) => {
    for (let i = 0, at = 0; i < rows; i++) {
      for (let j = 0; j < cols; at += counts[j++]) {
        if (counts[j] === 1) out[at] = 1;
        else writeSplines(data[i * cols + j], padded[j], degrees[j], out, at);
      }
    }
  });
}

/** The recurrence of Cox and de Boor, in place, for the `degree` + 1 splines that are not 0 at x. */
function writeSplines(x: number, t: Float64Array, degree: number, out: Float64Array, at: number): void {
  const last = t.length - degree - 1;
  if (x <= t[degree] || x >= t[last]) {
    const isLow = x <= t[degree];
    const end = isLow ? degree : last;
    const inward = isLow ? 1 : -1;
    const outer = at + (isLow ? 0 : last - 1);
    out[outer + inward] = (degree * (x - t[end])) / (t[end + inward] - t[end]) || 0;
    out[outer] = 1 - out[outer + inward];
    return;
  }
  let span = degree;
  for (let width = last - degree; width > 1;) {
    const half = width >> 1;
    span += half * +(x >= t[span + half]);
    width -= half;
  }
  const first = at + span - degree;
  out[first] = 1;
  for (let p = 1; p <= degree; p++) {
    let carried = 0;
    for (let k = 0; k < p; k++) {
      const low = t[span + k + 1 - p];
      const rising = out[first + k] * ((x - low) / (t[span + k + 1] - low));
      out[first + k] += carried - rising;
      carried = rising;
    }
    out[first + p] = carried;
  }
}

export function degreeRule(): Rule {
  return wholeNumber(1, 10);
}

function knotsOfEach(kind: string, _: string, lists: unknown, cols: number): Rows {
  if (!Array.isArray(lists) || lists.length !== cols) fail(kind, `knots must be a list of ${cols} lists`, TypeError);
  return Object.freeze(Array.from(lists, (list) => restoreKnots(kind, list, 1)));
}

export function restoreKnots(caller: string, list: unknown, fewest: number): readonly number[] {
  const knots = restoreNumbers(caller, 'knots', list);
  if (knots.length < fewest || knots.some((knot, k) => knot <= knots[k - 1] || knot - knots[0] === Infinity)) {
    fail(caller, `knots must be ${fewest} or more numbers, each above the one before, with a finite range`);
  }
  return Object.freeze([...knots]);
}
