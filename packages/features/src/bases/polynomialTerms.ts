import type { PolynomialBasis } from './polynomialTransform';

/** Where one row's terms go, and how each interaction comes from two earlier terms. */
export interface Terms {
  readonly names: string[];
  /** The place of column j's own term of degree p, at p · cols + j. Only Lagrange's basis has degree 0. */
  readonly own: Int32Array;
  /** Four places for each run of interactions: its start and end, its one own term, and the run that that multiplies. */
  readonly runs: Int32Array;
}

/** Terms come by total degree, and within it as in a dictionary: a², ab, ac, b², bc, c². */
export function listTerms(inputs: readonly string[], degree: number, basis: PolynomialBasis): Terms {
  const cols = inputs.length;
  const names: string[] = [];
  const own = new Int32Array(cols * (degree + 1));
  const runs: number[] = [];
  const ends: number[] = [];
  for (let total = basis === 'lagrange' && degree ? 0 : 1; total <= degree; total++) {
    for (const [j, input] of inputs.entries()) {
      const name = basis === 'power' ? input + (total > 1 ? `^${total}` : '') : `T${total}(${input})`;
      own[total * cols + j] = names.push(name) - 1;
      for (let p = total - 1; p > 0 && j + 1 < cols; p--) {
        // The terms of the remaining degree in the later columns start at the next column's own term.
        const factor = own[p * cols + j];
        const from = own[(total - p) * cols + j + 1];
        runs.push(names.length, names.length + ends[total - p] - from, factor, from);
        for (let k = from; k < ends[total - p]; k++) names.push(`${names[factor]}*${names[k]}`);
      }
    }
    ends[total] = names.length;
  }
  if (basis === 'lagrange' && degree) for (const place of own) names[place] = `L${names[place].slice(1)}`;
  return { names, own, runs: new Int32Array(runs) };
}
