/** Points in (0, 1) and weights that integrate exactly any polynomial of degree below 2 · count. */
export function gaussLegendre(count: number): [points: Float64Array, weights: Float64Array] {
  const weights = new Float64Array(count);
  const points = weights.map((_, k) => {
    let x = Math.cos((Math.PI * (k + 0.75)) / (count + 0.5));
    // Newton's method on Legendre's polynomial.
    for (let step = 0; step < 6; step++) {
      let [value, before] = [1, 0];
      for (let j = 1; j <= count; j++) [value, before] = [((2 * j - 1) * x * value - (j - 1) * before) / j, value];
      const slope = (count * (x * value - before)) / (x * x - 1);
      weights[k] = 1 / ((1 - x * x) * slope * slope);
      x -= value / slope;
    }
    return (1 - x) / 2;
  });
  return [points, weights];
}
