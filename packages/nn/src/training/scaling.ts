import type { Matrix } from '@predictors/core';

/** Each column is trained on as (value − center) / spread. A constant column has a spread of 0. */
export interface Scaling {
  readonly centers: Float64Array;
  readonly spreads: Float64Array;
}

/** Means and standard deviations. `shares` are the rows' weights, with a mean of 1. */
export function meanScaling({ rows, cols, data }: Matrix, shares: Float64Array): Scaling {
  const centers = data.slice(0, cols);
  const spreads = new Float64Array(cols);
  const ranges = new Float64Array(cols);
  for (let i = 0, at = 0; i < rows; i++) {
    const share = shares[i] / rows;
    for (let j = 0; j < cols; j++) {
      const offset = data[at++] - data[j];
      spreads[j] += share * offset;
      ranges[j] = Math.max(ranges[j], Math.abs(offset));
    }
  }
  for (let j = 0; j < cols; j++) centers[j] += spreads[j];
  spreads.fill(0);
  // In units of the range, so that squares neither overflow nor vanish.
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) spreads[j] += shares[i] * ((data[at++] - centers[j]) / ranges[j]) ** 2;
  }
  for (let j = 0; j < cols; j++) {
    const spread = ranges[j] * Math.sqrt(spreads[j] / rows);
    // Anything less is rounding error, which θ could not hold beside the center.
    spreads[j] = spread > 1e-15 * Math.abs(centers[j]) + 1e-300 ? spread : 0;
  }
  return { centers, spreads };
}

/** Medians, and median deviations scaled to match normal ones, so that outliers do not flatten the other rows. */
export function medianScaling(Y: Matrix, shares: Float64Array): Scaling {
  const { centers, spreads } = meanScaling(Y, shares);
  for (let j = 0; j < Y.cols; j++) {
    const column = shares.map((_, i) => Y.data[i * Y.cols + j]).sort();
    const median = column[Y.rows >> 1];
    // Ties with the median are left out, or a target that is mostly 0 would have no spread.
    const deviations = column
      .map((value) => Math.abs(value - median))
      .filter(Boolean)
      .sort();
    centers[j] = median;
    spreads[j] &&= 1.4826 * deviations[deviations.length >> 1];
  }
  return { centers, spreads };
}
