/** Values with the centre and the scale, a power of 2, that bring them into about [−1, 1]. */
export interface Axis {
  readonly values: Float64Array;
  /** Not finite if any value is not. */
  readonly centre: number;
  readonly scale: number;
  readonly least: number;
  readonly most: number;
}

/** Long loops run in calls of this many turns: the engine compiles a whole function better than a running loop. */
export const RUN = 2048;

export function toAxis(values: Float64Array): Axis {
  const range = { least: values[0], most: values[0], mean: 0 };
  for (let start = 0; start < values.length; start += RUN) widen(range, values, start);
  const { least, most, mean } = range;
  if (least === most) return { values, centre: least + 0 * mean, scale: 1, least, most };
  const scale = 2 ** -Math.round(Math.log2(most - least));
  // The mean suits skewed values better than the midpoint does, and a short one reads better in an equation.
  return { values, centre: Math.round(mean * scale * 256) / 256 / scale, scale, least, most };
}

function widen(range: { least: number; most: number; mean: number }, values: Float64Array, start: number): void {
  let { least, most } = range;
  let sum = 0;
  for (let i = start, end = Math.min(values.length, start + RUN); i < end; i++) {
    const value = values[i];
    if (value < least) least = value;
    if (value > most) most = value;
    sum += value;
  }
  range.least = least;
  range.most = most;
  range.mean += sum / values.length;
}

/** Values that differ only by rounding, such as 0.3 and 0.1 + 0.2, say nothing about a slope. */
export function areAlike(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-15 * Math.abs(a);
}
