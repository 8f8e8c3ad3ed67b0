/**
 * Writes the `degree` + 1 Lagrange polynomials at u. The nodes are Chebyshev's extreme points from −1 to 1,
 * which keep every polynomial near [−1, 1] where equally spaced nodes would not.
 */
export function lagrangeBasis(degree: number): (u: number, out: Float64Array, at: number) => void {
  const nodes = Float64Array.from({ length: degree + 1 }, (_, k) => Math.sin(Math.PI * (k / (degree || 1) - 0.5)));
  // Each Π (u − node) over the other nodes, from the products before and after, so that u may be a node itself.
  const products = (u: number, out: Float64Array, at: number) => {
    for (let k = 0, before = 1; k <= degree; before *= u - nodes[k++]) out[at + k] = before;
    for (let k = degree, after = 1; k >= 0; after *= u - nodes[k--]) out[at + k] *= after;
  };
  const scratch = nodes.slice();
  const peaks = nodes.map((node, k) => {
    products(node, scratch, 0);
    return scratch[k];
  });
  return (u, out, at) => {
    products(u, out, at);
    for (let k = 0; k <= degree; k++) out[at + k] /= peaks[k];
  };
}
