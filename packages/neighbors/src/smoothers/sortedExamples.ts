import { type FitOptions, indices } from '@predictors/core';
import { type Examples, readExamples } from '../examples/examples';

/** Examples in the order of one column, so that the rows near a query lie in one range of places. */
export interface SortedExamples extends Examples {
  readonly weights: Float64Array;
  readonly column: number;
  /** The diagonal of the box around the rows. */
  readonly diameter: number;
  /** What is taken from each target while summing: 0, unless its values share their leading digits. */
  readonly offsets: Float64Array;
}

export function sortExamples(
  caller: string,
  X: unknown,
  y: unknown,
  options: FitOptions<never> | undefined,
  standardize: boolean,
): SortedExamples {
  let column = 0;
  let diameter = 0;
  const examples = readExamples(caller, X, y, options, standardize, ({ rows, cols, data, scales }) => {
    const extents = scales.map((scale, j) => {
      const [low, high] = range(data, j, cols);
      return (high - low) * scale;
    });
    for (let j = 0; j < cols; j++) {
      diameter += extents[j] ** 2;
      if (extents[j] > extents[column]) column = j;
    }
    return indices(rows).sort((a, b) => data[a * cols + column] - data[b * cols + column]);
  });
  const { rows, cols, data } = examples.Y;
  const offsets = new Float64Array(cols).map((_, target) => {
    const [low, high] = range(data, target, cols);
    // Within a factor of two, subtraction is exact (Sterbenz's lemma).
    return high <= 2 * low || low >= 2 * high ? low : 0;
  });
  const weights = examples.weights ?? new Float64Array(rows).fill(1);
  return { ...examples, weights, column, diameter: Math.sqrt(diameter), offsets };
}

function range(data: Float64Array, first: number, step: number): [low: number, high: number] {
  let low = Infinity;
  let high = -low;
  for (let at = first; at < data.length; at += step) {
    if (data[at] < low) low = data[at];
    if (data[at] > high) high = data[at];
  }
  return [low, high];
}

/** The first place whose value in the sorted column is `x` or more. */
export function placeOf({ X: { rows, cols, data }, column }: SortedExamples, x: number): number {
  let low = 0;
  while (low < rows) {
    const middle = (low + rows) >> 1;
    if (data[middle * cols + column] >= x) rows = middle;
    else low = middle + 1;
  }
  return low;
}
