/**
 * Gives the `degree` + 1 Lagrange polynomials at u, by the first barycentric formula, which is also stable outside
 * the nodes. Those are Chebyshev's extreme points from −1 to 1, which keep every polynomial near [−1, 1].
 */
export function lagrangeBasis(degree: number): (u: number) => Float64Array {
  const values = new Float64Array(degree + 1);
  const nodes = values.map((_, k) => Math.sin(Math.PI * (k / degree - 0.5)));
  const weights = values.map((_, k) => ((-1) ** (degree - k) * 2 ** degree) / degree / (k % degree ? 2 : 4));
  return (u) => {
    let product = 1;
    for (let k = 0; k <= degree; k++) product *= u - nodes[k];
    for (let k = 0; k <= degree; k++) values[k] = u === nodes[k] ? 1 : (weights[k] / (u - nodes[k])) * product;
    return values;
  };
}
