import { checkOptions, createRandom, integer, type Training } from '@predictors/core';
import { locate, shareWeights } from '../design/locate';
import { type LinearLearner, linearLearner } from '../linearLearner';
import { refine, S_TUNING } from './bisquare';
import { fitEachTarget } from './fitEachTarget';
import { type Central, sEstimate } from './sEstimate';
import { weightedMedian } from './weightedSelect';

export interface TukeyOptions {
  /** For the random subsets of rows that the search starts from. */
  readonly seed?: number;
}

/** 95% efficient on normal errors. */
const M_TUNING = 4.685;

/**
 * Yohai's MM estimate, which ignores up to half of the rows, wherever in X they lie. It finds the fit of least
 * bisquare `scale`, and from there minimises Σw·ρ(r / (4.685·scale)), where ρ(u) is 1 − (1 − u²)³ within ±1 and 1 beyond.
 * It takes some dozens of steps of time n·d², after a search whose time does not grow with n.
 *
 * @example
 * tukey().fit([1, 2, 3, 4, 5, 90, 91], [2, 4, 6, 8, 10, 0, 0]).coefficients; // [2]
 */
export function tukey(options?: TukeyOptions): LinearLearner {
  const caller = 'tukey';
  const { seed } = checkOptions(caller, options, { seed: integer });
  return linearLearner(caller, (training) => {
    const central = centralWeights(training);
    const { thetas, width, parameters } = fitEachTarget(
      caller,
      training,
      (design) => {
        const { theta, sharpness } = sEstimate(design, central, createRandom(seed));
        const fit = refine(design, { theta, sharpness: sharpness * (S_TUNING / M_TUNING) ** 2 }, 500, 0);
        return [fit.theta, fit.sharpness && 1 / Math.sqrt(fit.sharpness)];
      },
      central.soft,
    );
    return { thetas, settings: { parameters, delta: width } };
  });
}

/**
 * The weights, twice: less for rows far out in X, so that a wild value cannot squash the other rows together,
 * and 0 for the further half of the rows.
 */
function centralWeights({ X, weights }: Training): Central {
  const shares = shareWeights(weights, new Float64Array(X.rows));
  const [values, squares] = [shares.slice(), new Float64Array(X.rows)];
  for (let j = 0; j < X.cols; j++) {
    locate('tukey', X, j, shares, values);
    for (let i = 0; i < X.rows; i++) squares[i] += values[i] * values[i];
  }
  const middle = weightedMedian(squares, shares);
  return {
    soft: shares.map((share, i) => share / Math.max(1, squares[i] / (4 * X.cols + 1))),
    hard: (i) => (squares[i] > middle ? 0 : shares[i]),
  };
}
