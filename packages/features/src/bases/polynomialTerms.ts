import type { PolynomialBasis } from './polynomialTransform';

/** Where one row's terms go, and how each interaction comes from two earlier terms. */
interface Terms {
  readonly names: string[];
  /** The place of column j's own term of degree p, at p · cols + j. Only Lagrange's basis has degree 0. */
  readonly own: Int32Array;
  /** Three places for each interaction: its own, then those of its two factors, which come earlier. */
  readonly products: Int32Array;
}

/** Terms come by total degree, and within it as in a dictionary: a², ab, ac, b², bc, c². */
export function listTerms(inputs: readonly string[], degree: number, basis: PolynomialBasis): Terms {
  const cols = inputs.length;
  const names: string[] = [];
  const own = new Int32Array(cols * (degree + 1));
  const products: number[] = [];
  const ends: number[] = [];
  for (let total = basis === 'lagrange' && degree ? 0 : 1; total <= degree; total++) {
    for (const [j, input] of inputs.entries()) {
      const name = basis === 'power' ? input + (total > 1 ? `^${total}` : '') : `T${total}(${input})`;
      own[total * cols + j] = names.push(name) - 1;
      for (let p = total - 1; p > 0 && j + 1 < cols; p--) {
        // The terms of the remaining degree in the later columns start at the next column's own term.
        const factor = own[p * cols + j];
        for (let rest = own[(total - p) * cols + j + 1]; rest < ends[total - p]; rest++) {
          products.push(names.length, factor, rest);
          names.push(`${names[factor]}*${names[rest]}`);
        }
      }
    }
    ends[total] = names.length;
  }
  if (basis === 'lagrange' && degree) for (const place of own) names[place] = `L${names[place].slice(1)}`;
  return { names, own, products: new Int32Array(products) };
}
