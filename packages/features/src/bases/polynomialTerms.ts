import type { PolynomialBasis } from './polynomialTransform';

/** How to compute one row's terms, in `values`, with one multiplication for each interaction. */
export interface Terms {
  /** Of the first entries of `values`. Any later ones are only needed on the way. */
  readonly names: string[];
  readonly values: Float64Array;
  /** The place of column j's own term of degree p, at j · degree + p − 1. */
  readonly ownTerms: Int32Array;
  /** Three places for each interaction: its own, then those of its two factors, which come earlier. */
  readonly products: Int32Array;
}

/** Terms come by total degree, and within it as in a dictionary: a², ab, ac, b², bc, c². */
export function listTerms(inputs: readonly string[], degree: number, basis: PolynomialBasis): Terms {
  const cols = inputs.length;
  const names: string[] = [];
  const ownTerms = new Int32Array(cols * degree);
  const products: number[] = [];
  const isLagrange = basis === 'lagrange';
  if (isLagrange) for (const name of inputs) for (let k = 0; k <= degree; k++) names.push(`L${k}(${name})`);

  // `later[p][j]` is where the terms of degree p that use only columns from j on start in `terms[p]`.
  const terms: { place: number; name: string }[][] = [];
  const later: number[][] = [];
  let hidden = 0;
  for (let total = 1; total <= degree; total++) {
    terms[total] = [];
    later[total] = [];
    for (let j = 0; j < cols; j++) {
      later[total].push(terms[total].length);
      for (let p = total; p > 0; p--) {
        const factor = basis === 'power' ? inputs[j] + (p > 1 ? `^${p}` : '') : `T${p}(${inputs[j]})`;
        const own = j * degree + p - 1;
        if (p === total) {
          // Lagrange's basis shows no Chebyshev term of one column. Those count back from the end of `values`.
          ownTerms[own] = isLagrange ? --hidden : names.push(factor) - 1;
          terms[total].push({ place: ownTerms[own], name: factor });
          continue;
        }
        for (const rest of terms[total - p].slice(later[total - p][j + 1])) {
          const name = `${factor}*${rest.name}`;
          products.push(names.length, ownTerms[own], rest.place);
          terms[total].push({ place: names.push(name) - 1, name });
        }
      }
    }
    later[total].push(terms[total].length);
  }
  const values = new Float64Array(names.length - hidden);
  const fromStart = (place: number) => (place < 0 ? values.length + place : place);
  return { names, values, ownTerms: ownTerms.map(fromStart), products: new Int32Array(products).map(fromStart) };
}
