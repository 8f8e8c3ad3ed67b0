/** A column is trained on as (value − center) / spread. A constant column has a spread of 0. */
export type Scaling = [center: number, spread: number];

/** The mean and standard deviation. `shares` are the rows' weights, with a mean of 1. */
export function meanScaling(column: Float64Array, shares: Float64Array): Scaling {
  const rows = column.length;
  let center = 0;
  let range = 0;
  let squares = 0;
  for (let i = 0; i < rows; i++) {
    const offset = column[i] - column[0];
    center += (shares[i] / rows) * offset;
    range = Math.max(range, Math.abs(offset));
  }
  center += column[0];
  // In units of the range, so that squares neither overflow nor vanish.
  for (let i = 0; i < rows; i++) squares += shares[i] * ((column[i] - center) / range) ** 2;
  const spread = range * Math.sqrt(squares / rows);
  // Anything less is rounding error, which θ could not hold beside the center.
  return [center, spread > 1e-15 * Math.abs(center) + 1e-300 ? spread : 0];
}

/** The median, and the median deviation scaled to match a normal one, so that outliers do not flatten the rest. */
export function medianScaling(column: Float64Array): Scaling {
  const sorted = column.slice().sort();
  const center = sorted[column.length >> 1];
  for (let i = 0; i < column.length; i++) sorted[i] = Math.abs(sorted[i] - center);
  // Ties with the median are left out, or a target that is mostly 0 would have no spread.
  const lastTie = sorted.sort().lastIndexOf(0);
  return [center, 1.4826 * sorted[(lastTie + 1 + column.length) >> 1] || 0];
}
