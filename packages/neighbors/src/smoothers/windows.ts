import { link, withHeap } from '@predictors/core';
import type { Space } from '../examples/space';
import { smoothKernel } from '../kernels/generated/smooth';
import { copyUpTo, kthSmallest } from './kthSmallest';
import { CHUNK, countTerms, localPolynomial } from './localPolynomial';
import { GAUSSIAN, INSIDE, type Smoother, TRICUBE } from './smoother';
import { placeOf, type SortedExamples } from './sortedExamples';

/** Gaussian weights under 2⁻⁸⁰ of the nearest row's are lost in rounding. Choosing a width needs fewer digits. */
const BITS = 80;
const CHOOSING_BITS = 24;
/** Beyond this many diameters, rounding would make all rows equally far. */
const FAR = 1e9;

/** A smoother that can also write the rows' shares of a single query's prediction, by the user's row numbers. */
export type Windows = (...values: [...Parameters<Smoother>, shares?: Float64Array]) => void;

/** Smooths in any number of columns, by weighing each row of the slab that holds a query's window. */
export function createWindows(caller: string, examples: SortedExamples): Windows {
  const { X, Y, weights, offsets, column, diameter } = examples;
  const { rows, cols, data } = X;
  const targets = Y.cols;
  // An odd number of eights, so that the columns do not compete for the same cache lines.
  const padded = ((rows + 7) & ~7) | 8;
  const stride = 8 * padded;
  // The heap's image, column after column: the weights, the targets and X. Padding is the last row, with no weight.
  const image = new Float64Array(padded * (1 + targets + cols));
  let lightest = 1;
  for (let i = 0; i < padded; i++) {
    const from = Math.min(i, rows - 1);
    for (let t = 0; t < targets; t++) image[(1 + t) * padded + i] = Y.data[from * targets + t] - offsets[t];
    for (let j = 0; j < cols; j++) image[(1 + targets + j) * padded + i] = data[from * cols + j];
    lightest = Math.min(lightest, weights[from]);
  }
  image.set(weights);

  return ({ shape, degree, k, width: given = Infinity }, queries, out, skips, userShares) => {
    const terms = countTerms(caller, cols, degree);
    const sizes = [image.byteLength, stride, stride, 16 * (targets + cols), 8 * CHUNK * (terms + targets + 1)] as const;
    withHeap(caller, sizes, (heap, [weightsAt, distancesAt, sharesAt, pointAt, chunkAt]) => {
      const { f64 } = heap;
      const kernel = link(heap, smoothKernel);
      const YAt = weightsAt + stride;
      const XAt = YAt + targets * stride;
      const [distances, shares, point, first] = [distancesAt, sharesAt, pointAt + 16 * targets, XAt].map((at) =>
        f64.subarray(at / 8),
      );
      const polynomial = localPolynomial(examples, terms, kernel, f64, [YAt, stride, pointAt, sharesAt, chunkAt]);
      const cutoff = Math.LN2 * ((skips ? CHOOSING_BITS : BITS) - Math.round(Math.log2(lightest)));
      const width = Math.min(given, 1e50);
      const limit = FAR * Math.max(diameter || 1, k ? 0 : width);
      f64.set(image, weightsAt / 8);
      let start = 0;
      let end = 0;
      let square = width * width;

      /** Measures the rows that the sorted column leaves within a squared distance, and at least the next few. */
      function measureSlab(bound: number): number {
        const x = point[2 * column];
        const reach = Math.sqrt(bound / INSIDE) / point[2 * column + 1] + Math.abs(x) * 1e-15;
        start = Math.max(0, placeOf(examples, x - reach) - 2) & ~7;
        end = Math.min(padded, (placeOf(examples, x + reach) + 9) & ~7);
        return kernel.measure(XAt, stride, pointAt + 16 * targets, distancesAt, cols, start, end);
      }

      for (let query = 0; query < queries.rows; query++) {
        placeQuery(X, queries.data, query * cols, limit, point);
        // A row that is left out is infinitely far away while distances are measured.
        const skip = skips?.[query] ?? 0;
        const skipEnd = skip < rows - 1 ? skip + 1 : padded;
        if (skips) first.fill(Infinity, skip, skipEnd);
        let nearest = 0;
        if (k) {
          // The last query's radius is a guess at this one's.
          let count = 0;
          for (let bound = 2 * square + 1e-300; count < k; bound = bound < 64 * square ? 4 * bound : Infinity) {
            nearest = measureSlab(bound);
            count = copyUpTo(distances, start, Math.min(end, rows), bound, shares);
          }
          square = kthSmallest(shares, count, k);
        } else {
          // Any row bounds the nearest distance, and with it the slab.
          const bound = measureSlab(0);
          nearest = measureSlab(shape === GAUSSIAN ? bound + cutoff * square : Math.max(bound, square));
        }
        if (skips) first.fill(data[skip * cols], skip, skipEnd);

        const scale = Math.min(1 / square, 1e300);
        const slab = [distancesAt, weightsAt, sharesAt, start, end] as const;
        let total =
          shape === GAUSSIAN
            ? kernel.weighGaussian(...slab, nearest + cutoff * square, scale * Math.LOG2E, nearest)
            : kernel.weighCompact(...slab, square * INSIDE, scale, +(shape === TRICUBE));
        if (
          total &&
          terms > 1 &&
          polynomial(total, distances.indexOf(nearest, start), start, end, queries.data, query, out, userShares)
        )
          continue;
        // An empty window takes the nearest rows.
        total ||= kernel.weighCompact(...slab, nearest, 0, 0);
        for (let t = 0; t < targets; t++) {
          out[query * targets + t] = offsets[t] + kernel.dot(sharesAt, YAt + t * stride, start, end) / total;
        }
        for (let i = start; userShares && i < end && i < rows; i++) userShares[examples.rows[i]] = shares[i] / total;
      }
    });
  };
}

/** Writes a query as `measure` reads it. One beyond `limit` is drawn in along its line to the rows. */
function placeQuery(
  { cols, data, scales }: Space,
  queries: Float64Array,
  at: number,
  limit: number,
  point: Float64Array,
): void {
  let farthest = 0;
  for (let j = 0; j < cols; j++) {
    point[2 * j] = Math.max(-1e100, Math.min((queries[at + j] - data[j]) * scales[j], 1e100));
    farthest = Math.max(farthest, Math.abs(point[2 * j]));
  }
  for (let j = 0; j < cols; j++) {
    // A column that does not count is constant, and the query takes its value.
    const scale = scales[j] || 1;
    point[2 * j + 1] = scale;
    point[2 * j] =
      farthest > limit || !scales[j]
        ? data[j] + (point[2 * j] * Math.min(1, limit / farthest)) / scale
        : queries[at + j];
  }
}
