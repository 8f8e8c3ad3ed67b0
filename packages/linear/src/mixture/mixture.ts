import { factor } from '../optimize/inverseOf';

/** A Gaussian over the inputs and then the targets. */
export interface Component {
  /** Its share of the rows. */
  readonly weight: number;
  readonly mean: readonly number[];
  /** The lower triangle: row j has j + 1 entries. */
  readonly covariance: readonly (readonly number[])[];
}

/**
 * A mixture as seen from its first `known` columns. `weigh` takes those from `data` at `at`, writes each component's
 * probability into `shares`, and gives the log density.
 * A column that the ones before it determine, in any component, does not count towards the density.
 */
export function condition(components: readonly Component[], known: number) {
  const remainders = components.map(({ covariance }) => factor(covariance, known));
  const counted = remainders[0].map((_, j) => remainders.every((own) => own[j].sound));
  // For each component: its log height, and then for each column its mean and its row of the whitening triangle.
  const terms = new Float64Array(
    components.flatMap(({ weight, mean }, k) => {
      const list = [Math.log(weight)];
      for (let j = 0; j < known; j++) {
        const { combination, pivot } = remainders[k][j];
        if (counted[j]) list[0] -= Math.log(2 * Math.PI * pivot) / 2;
        list.push(mean[j], ...combination.map((x) => (counted[j] ? x / Math.sqrt(2 * pivot) : 0)));
      }
      return list;
    }),
  );
  const [shares, gaps] = [new Float64Array(components.length), new Float64Array(known)];
  const weigh = (data: Float64Array, at: number) => weighRow(terms, data, at, gaps, shares);
  return { remainders, shares, weigh };
}

function weighRow(
  terms: Float64Array,
  data: Float64Array,
  at: number,
  gaps: Float64Array,
  shares: Float64Array,
): number {
  let top = -Infinity;
  for (let k = 0, next = 0; k < shares.length; k++) {
    let log = terms[next++];
    for (let j = 0; j < gaps.length; j++) {
      gaps[j] = data[at + j] - terms[next++];
      let distance = 0;
      for (let i = 0; i <= j; i++) distance += terms[next++] * gaps[i];
      log -= distance * distance;
    }
    shares[k] = log;
    if (log > top) top = log;
  }
  let total = 0;
  for (let k = 0; k < shares.length; k++) {
    const gap = shares[k] - top;
    // No share is 0, so that no component is ever left with no rows at all.
    shares[k] = gap === 0 ? 1 : gap < -70 ? 4e-31 : Math.exp(gap);
    total += shares[k];
  }
  for (let k = 0; k < shares.length; k++) shares[k] /= total;
  return top + Math.log(total);
}
