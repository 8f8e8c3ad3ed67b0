import { checkFinite, fail, isList, readWeights, show } from '@predictors/core';
import { type Axis, toAxis } from './axis';
import { logOf, logsX, logsY, readColumn, type TrendType } from './readColumn';

export interface Points {
  /** The usable rows, after any logarithms. */
  readonly x: Axis;
  readonly y: Axis;
  readonly weights: Float64Array | undefined;
  readonly dates: boolean;
  /** Rows left out for a gap in x or y. */
  readonly skipped: number;
}

/** A trend's training data, without its gaps and its rows of weight 0. */
export function readPoints(
  caller: string,
  type: TrendType,
  field: string | undefined,
  X: unknown,
  y: unknown,
  given: unknown,
): Points {
  if (typeof y === 'string' ? y === field : isList(y) ? isList(y[0]) : (y as { data?: unknown })?.data) {
    fail(caller, `y must be one target other than x, as a list or a column's name, not ${show(y)}`, TypeError);
  }
  const { values: xs, dates } = readColumn(caller, 'X', X, field);
  if (typeof y === 'string' && field === undefined)
    fail(caller, `y is the name ${show(y)}, so set option x to name the input`, TypeError);
  const ys = (typeof y === 'string' ? readColumn(caller, 'y', X, y) : readColumn(caller, 'y', y)).values;
  if (xs.length !== ys.length) fail(caller, `X has ${xs.length} rows but y has ${ys.length}`);
  const weights = readWeights(caller, given, xs.length);

  if (type === 'polynomial' && !weights?.includes(0)) {
    const whole = { x: toAxis(xs), y: toAxis(ys), weights, dates, skipped: 0 };
    if (Number.isFinite(whole.x.centre + whole.y.centre)) return whole;
  }

  checkFinite(caller, 'X', { rows: xs.length, cols: 1, data: xs }, weights, true);
  checkFinite(caller, 'y', { rows: xs.length, cols: 1, data: ys }, weights, true);
  const [keptX, keptY, keptWeights] = [xs.slice(), ys.slice(), weights?.slice()];
  let kept = 0;
  let skipped = 0;
  for (let i = 0; i < xs.length; i++) {
    if (weights?.[i] === 0) continue;
    if (Number.isNaN(xs[i] + ys[i])) skipped++;
    else {
      keptX[kept] = logsX(type) ? logOf(caller, type, 'X', i, xs[i]) : xs[i];
      keptY[kept] = logsY(type) ? logOf(caller, type, 'y', i, ys[i]) : ys[i];
      if (keptWeights) keptWeights[kept] = keptWeights[i];
      kept++;
    }
  }
  if (!kept) fail(caller, 'there are no rows with both an x and a y');
  return {
    x: toAxis(keptX.subarray(0, kept)),
    y: toAxis(keptY.subarray(0, kept)),
    weights: keptWeights?.subarray(0, kept),
    dates,
    skipped,
  };
}
