import type { Matrix } from '@predictors/core';
import { BLOCK_ROWS } from './columnLoops';

interface Moments {
  readonly means: Float64Array;
  readonly deviations: Float64Array;
}

/** A column such as 0.3, 0.1 + 0.2 is constant: scaling would turn its rounding error into a signal. */
export function isRounding(spread: number, value: number): boolean {
  return spread <= 1e-15 * Math.abs(value);
}

/** Each column's least and greatest value. */
export function columnRanges({ rows, cols, data }: Matrix): { lows: Float64Array; highs: Float64Array } {
  const lows = data.slice(0, cols);
  const highs = data.slice(0, cols);
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      const x = data[at++];
      if (x < lows[j]) lows[j] = x;
      if (x > highs[j]) highs[j] = x;
    }
  }
  for (let j = 0; j < cols; j++) if (isRounding(highs[j] - lows[j], lows[j])) highs[j] = lows[j];
  return { lows, highs };
}

/**
 * Each column's weighted mean and population standard deviation, over the values that are not NaN; NaN where there
 * are none. Summing offsets from the first value keeps timestamps accurate and constant columns exact.
 */
export function columnMoments(X: Matrix, weights?: Float64Array): Moments {
  const { cols, data } = X;
  const origins = data.slice(0, cols).map((x, j) => {
    for (let at = j; Number.isNaN(x) && at < data.length; at += cols) x = data[at];
    return x;
  });
  const first = measure(X, weights, origins);
  const { means, deviations } = first;
  // One pass is not enough if the first value is far out, or if the squares overflow or vanish.
  const scales = deviations.map((deviation, j) =>
    deviation < 1e150 ? (deviation < 1e-140 && Math.abs(origins[j]) < 1e-100 ? 2 ** 600 : 1) : 2 ** -600,
  );
  const isSound = scales.every((scale, j) => scale === 1 && Math.abs(means[j] - origins[j]) <= 4 * deviations[j]);
  const moments = isSound ? first : measure(X, weights, means, scales);
  for (let j = 0; j < cols; j++) if (isRounding(moments.deviations[j], means[j])) moments.deviations[j] = 0;
  return moments;
}

function measure(
  { rows, cols, data }: Matrix,
  weights: Float64Array | undefined,
  origins: Float64Array,
  scales = origins.map(() => 1),
): Moments {
  const [sums, squares, totals] = [0, 0, 0].map(() => new Float64Array(cols));
  // Shares of the whole weight cannot make a sum overflow.
  const unit = 1 / (weights?.reduce((sum, weight) => sum + weight) ?? rows);
  const shares = new Float64Array(BLOCK_ROWS).fill(unit);
  for (let start = 0; start < rows; start += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, rows - start);
    for (let i = 0; weights && i < count; i++) shares[i] = weights[start + i] * unit;
    for (let j = 0; j < cols; j++) {
      const origin = origins[j];
      const scale = scales[j];
      let sum = 0;
      let square = 0;
      let total = 0;
      for (let i = 0, at = start * cols + j; i < count; i++, at += cols) {
        const offset = (data[at] - origin) * scale;
        if (Number.isNaN(offset)) continue;
        const share = shares[i];
        total += share;
        sum += share * offset;
        square += share * offset * offset;
      }
      sums[j] += sum;
      squares[j] += square;
      totals[j] += total;
    }
  }
  const shifts = sums.map((sum, j) => sum / totals[j]);
  return {
    means: shifts.map((shift, j) => origins[j] + shift / scales[j]),
    deviations: shifts.map((shift, j) => Math.sqrt(Math.max(0, squares[j] / totals[j] - shift * shift)) / scales[j]),
  };
}
