import { dot } from '../squares/vectors';

export interface Point {
  readonly theta: number[];
  readonly value: number;
  readonly gradient: number[];
}

const MAX_TRIALS = 80;

/**
 * Walks downhill, yielding the start and then each point, until no step helps. `direction` proposes a step, which is
 * stretched or shrunk until the slope along it has fallen to `flatness` of what it was. Slopes steer the search, as
 * Hager and Zhang propose, because near a minimum they keep their digits long after differences of values lose theirs.
 * A yielded point is always the last one evaluated.
 */
export function* descend<P extends Point>(
  evaluate: (theta: number[]) => P,
  start: number[],
  direction: (point: P) => number[],
  flatness = 0.5,
): Generator<P, void> {
  for (let point = evaluate(start); ;) {
    yield point;
    const { theta, gradient, value } = point;
    const step = direction(point);
    const firstSlope = dot(gradient, step);
    if (!(firstSlope < 0)) return;
    const moved = (t: number) => evaluate(theta.map((x, j) => x + t * step[j]));
    let [low, lowSlope, high, highSlope, t] = [0, firstSlope, Infinity, NaN, 1];
    for (let trial = 0; ; trial++) {
      point = moved(t);
      const slope = dot(point.gradient, step);
      const lower = point.value <= value + 1e-12 * Math.abs(value);
      if (lower && Math.abs(slope) <= -flatness * firstSlope) break;
      if (lower && slope < 0) [low, lowSlope] = [t, slope];
      else [high, highSlope] = [t, slope];
      // The bracket has closed on a kink, or on rounding noise.
      if (trial > MAX_TRIALS || low > 0.999 * high) {
        if (!low) return;
        if (t !== low) point = moved(low);
        break;
      }
      const secant = highSlope > 0 ? lowSlope / (lowSlope - highSlope) : 0.5;
      const share = !low && trial > 1 ? 0.1 : Math.min(Math.max(secant, 0.1), 0.9);
      t = high < Infinity ? low + share * (high - low) : 4 * t;
    }
  }
}
