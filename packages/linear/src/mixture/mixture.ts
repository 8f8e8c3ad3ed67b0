import { factor } from '../optimize/inverseOf';
import { dot, zeroVector } from '../squares/vectors';

/** A Gaussian over the inputs and then the targets. */
export interface Component {
  /** Its share of the rows. */
  readonly weight: number;
  readonly mean: readonly number[];
  /** The lower triangle: row j has j + 1 entries. */
  readonly covariance: readonly (readonly number[])[];
}

/**
 * A mixture as seen from its first `known` columns. `weigh` takes a row that starts with those, writes each component's
 * probability into `shares` and the row less its mean into `gaps`, and gives the log density, less a constant.
 * A column that the ones before it determine, in any component, does not count towards the density.
 */
export function condition(components: readonly Component[], known: number) {
  const remainders = components.map(({ covariance }) => factor(covariance, known));
  const axes = remainders.map((own) => own.filter((_, j) => remainders.every((other) => other[j].sound)));
  const heights = axes.map((own, k) =>
    own.reduce((sum, { pivot }) => sum - Math.log(pivot) / 2, Math.log(components[k].weight)),
  );
  const scaled = axes.map((own) =>
    own.map(({ combination, pivot }) => combination.map((x) => x / Math.sqrt(2 * pivot))),
  );
  const shares = zeroVector(components.length);
  const gaps = components.map(({ mean }) => zeroVector(mean.length));
  const weigh = (row: number[]) => {
    let [top, total] = [-Infinity, 0];
    for (let k = 0; k < shares.length; k++) {
      const { mean } = components[k];
      const gap = gaps[k];
      for (let j = 0; j < known; j++) gap[j] = row[j] - mean[j];
      let log = heights[k];
      for (const axis of scaled[k]) {
        const distance = dot(axis, gap);
        log -= distance * distance;
      }
      shares[k] = log;
      top = Math.max(top, log);
    }
    for (let k = 0; k < shares.length; k++) {
      shares[k] = Math.exp(Math.max(shares[k] - top, -100));
      total += shares[k];
    }
    for (let k = 0; k < shares.length; k++) shares[k] /= total;
    return top + Math.log(total);
  };
  return { remainders, shares, gaps, weigh };
}
