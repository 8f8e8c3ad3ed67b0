import { fail, type Training } from '@predictors/core';
import { inverseOf } from '../optimize/inverseOf';
import { vector, zeroVector } from '../squares/vectors';

/** Fills `out` with the predictions for the rows from `first` on. */
type Predict = (theta: number[], out: Float64Array, first?: number) => void;

const BLOCK_ROWS = 512;

/**
 * Yields θ after each step, and ends when none helps. `fitted` starts as the predictions at `theta`.
 * Each parameter is damped by its largest curvature so far (Moré, 1978), so its units do not matter,
 * and the damping follows Nielsen (1999).
 */
export function* levenbergMarquardt(g: Predict, training: Training, theta: number[], fitted: Float64Array) {
  const y = training.Y.data;
  const size = sumSquares(training, new Float64Array(y.length));
  let loss = sumSquares(training, fitted);
  if (!(loss + size < Infinity)) fail('curveFit', 'the squared errors overflow; check initial, or rescale y');
  let reach = theta.map((x) => Math.abs(x) || 1);
  let nudges = reach.map((x) => 1e-8 * x);
  let scales = zeroVector(theta.length);
  for (let damping = 1e-3; ;) {
    const { gram, downhill } = linearize(g, training, theta, nudges, fitted);
    scales = scales.map((scale, j) => Math.max(scale, gram[j][j]));
    const negligible = 1e-12 * loss + 1e-31 * size;
    for (let growth = 2; ; damping *= growth, growth *= 2) {
      const step = inverseOf(gram.map((row, j) => row.map((x, k) => (j === k ? x + damping * scales[j] : x))))(
        downhill,
      );
      const promised = step.reduce((sum, x, j) => sum + x * (downhill[j] + damping * scales[j] * x), 0);
      // Heavy damping also promises little, so before any step has failed it is lifted.
      if (!(promised > negligible)) {
        if (growth === 2 && damping > 1e-20) [damping, growth] = [damping / 1e6, 1];
        else {
          const level = downhill.every((x, j) => x * x < 1e-8 * loss * gram[j][j]);
          yield { theta, loss, converged: level || loss <= 1e-20 * size };
          return;
        }
        continue;
      }
      const next = vector(step.length, (j) => theta[j] + step[j]);
      g(next, fitted);
      const reached = sumSquares(training, fitted);
      if (reached < loss) {
        damping *= Math.max(0.1, 1 - ((2 * (loss - reached)) / promised - 1) ** 3);
        [theta, loss] = [next, reached];
        break;
      }
    }
    yield { theta, loss, converged: false };
    // A nudge should move the curve by 1e-8 of its size, even for a parameter that is near 0 or is a timestamp.
    reach = reach.map((x, j) => Math.max(x, Math.abs(theta[j])));
    nudges = theta.map((x, j) =>
      Math.max(1e-11 * Math.abs(x), Math.min(1e-8 * Math.sqrt(size / gram[j][j]) || 1, 1e-6 * reach[j])),
    );
  }
}

function sumSquares({ Y: { data }, weights }: Training, fitted: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < data.length; i++)
    sum += (weights ? weights[i] : 1) * (data[i] - fitted[i]) * (data[i] - fitted[i]);
  return sum;
}

/** JᵀWJ and JᵀWr, a block at a time. J comes from forward differences, and is 0 where they leave the curve's domain. */
function linearize(g: Predict, { Y, weights }: Training, theta: number[], nudges: number[], fitted: Float64Array) {
  const gram = theta.map((_, j) => zeroVector(j + 1));
  const downhill = zeroVector(theta.length);
  const size = Math.min(BLOCK_ROWS, Y.rows);
  const slopes = new Float64Array(size * theta.length);
  for (let first = 0; first < Y.rows; first += size) {
    const count = Math.min(size, Y.rows - first);
    for (let j = 0; j < theta.length; j++) {
      const nudged = vector(theta.length, (k) => theta[k] + (k === j ? nudges[j] : 0));
      const rate = 1 / (nudged[j] - theta[j]);
      const line = slopes.subarray(j * size, j * size + count);
      g(nudged, line, first);
      let sum = 0;
      for (let i = 0; i < count; i++) {
        const root = weights ? Math.sqrt(weights[first + i]) : 1;
        const slope = (line[i] - fitted[first + i]) * rate * root;
        line[i] = slope - slope === 0 ? slope : 0;
        sum += line[i] * root * (Y.data[first + i] - fitted[first + i]);
      }
      downhill[j] += sum;
      for (let k = 0; k <= j; k++) {
        sum = 0;
        for (let i = 0; i < count; i++) sum += line[i] * slopes[k * size + i];
        gram[j][k] += sum;
      }
    }
  }
  return { gram, downhill };
}
