import { createRandom, indices, shuffle, takeRows } from '@predictors/core';
import { type KernelProblem, solveKernel } from './solveKernel';

/**
 * The σ and λ of least leave-one-out error, by a compass search from σ = `spread`. As its steps shrink from a factor
 * of 4, its sample grows to 1,000 rows. λ is a ratio of noise to signal, so it carries over from a sample to the whole.
 */
export function chooseSettings(problem: KernelProblem, spread: number, sigma?: number, lambda?: number): number[] {
  const { X, Y, weights } = problem;
  const order = shuffle(indices(X.rows), createRandom());
  const meanWeight = weights.reduce((sum, weight) => sum + weight) / X.rows;
  const settingsAt = ([s, l]: number[]) => [sigma ?? spread * 2 ** s, lambda ?? meanWeight * 4 ** l];
  const scores = new Map<string, number>();
  let best = [-1, -2];
  for (let step = 2; step > 0.4; step /= 2) {
    const rows = order.subarray(0, 500 / step);
    const sample = { X: takeRows(X, rows), Y: takeRows(Y, rows), weights: takeRows(weights, rows) };
    const score = (point: number[]) => {
      if (Math.abs(point[0]) > 12 || Math.abs(point[1] + 4) > 12) return Infinity;
      const settings = settingsAt(point);
      const key = `${rows.length},${settings}`;
      if (!scores.has(key)) scores.set(key, leaveOneOutError(sample, settings));
      return scores.get(key) as number;
    };
    // At first look widely, since the error is flat where σ is far too large. Later, wider bumps want less penalty.
    if (step > 1) for (const s of [-7, -5, -3, 1]) if (score([s, -2]) < score(best)) best = [s, -2];
    for (let last: unknown; last !== best;) {
      last = best;
      for (const [s, l] of [
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 1],
        [1, -2],
        [-1, 2],
      ]) {
        const next = [best[0] + s * step, best[1] + l * step];
        if (score(next) < score(best) - 2e-3) best = next;
      }
    }
  }
  return settingsAt(best);
}

/** The mean over the targets of log Σwr², where a row's left-out residual is α over the inverse's diagonal. */
function leaveOneOutError(problem: KernelProblem, [sigma, lambda]: number[]): number {
  const { rows, cols } = problem.Y;
  const diagonal = new Float64Array(rows);
  const alpha = solveKernel(problem, sigma, lambda, diagonal);
  if (!alpha) return Infinity;
  let error = 0;
  for (let k = 0; k < cols; k++) {
    error += Math.log(
      problem.weights.reduce((sum, w, i) => sum + w * (alpha[k * rows + i] / diagonal[i]) ** 2, 1e-300),
    );
  }
  return error / cols;
}
