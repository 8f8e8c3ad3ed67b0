import { link, type Matrix, withHeap } from '@predictors/core';
import { smoothKernel } from '../kernels/generated/smooth';
import { kthSmallest } from './kthSmallest';
import { CHUNK, countTerms, localPolynomial } from './localPolynomial';
import { GAUSSIAN, INSIDE, type LocalFit, type Smoother } from './smoother';
import { placeOf, type SortedExamples } from './sortedExamples';

/** Gaussian weights under 2⁻⁸⁰ of the nearest row's are lost in rounding. Choosing a width needs fewer digits. */
const BITS = 80;
const CHOOSING_BITS = 32;
/** Beyond this many diameters, rounding would make all rows equally far. */
const FAR = 2 ** 30;

/** A smoother that can also write the rows' shares of a single query's prediction, by the user's row numbers. */
export type Windows = (...values: [...Parameters<Smoother>, shares?: Float64Array]) => void;

/** Smooths in any number of columns, by weighing each row of the slab that holds a query's window. */
export function createWindows(caller: string, examples: SortedExamples): Windows {
  const { X, Y, weights, offsets, column, diameter } = examples;
  const { rows, cols, data, scales } = X;
  const padded = (rows + 3) & ~3;
  // The heap's image: X in blocks of four rows, then the weights and each target.
  const image = new Float64Array(padded * (cols + 1 + Y.cols));
  let lightest = 1;
  const cell = (place: number, j: number) => (place & ~3) * cols + 4 * j + (place & 3);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) image[cell(i, j)] = data[i * cols + j];
    for (let t = 0; t < Y.cols; t++) image[(cols + 1 + t) * padded + i] = Y.data[i * Y.cols + t] - offsets[t];
    lightest = Math.min(lightest, weights[i]);
  }
  // Padding, like a row that is left out, is infinitely far away.
  for (let i = rows; cols && i < padded; i++) image[cell(i, 0)] = Infinity;
  image.set(weights, cols * padded);

  return (fit: LocalFit, queries: Matrix, out, skips, userShares) => {
    const terms = countTerms(caller, cols, fit.degree);
    const sizes = [image.byteLength, 8 * padded, 8 * padded, 16 * cols, 8 * CHUNK * (terms + Y.cols + 2)] as const;
    withHeap(caller, sizes, (heap, [XAt, distancesAt, sharesAt, queryAt, chunkAt]) => {
      const { f64 } = heap;
      const kernel = link(heap, smoothKernel);
      const { measure, weigh, dot } = kernel;
      const weightsAt = XAt + 8 * cols * padded;
      const distances = f64.subarray(distancesAt / 8);
      const shares = f64.subarray(sharesAt / 8);
      const point = f64.subarray(queryAt / 8);
      const polynomial = terms > 1 && localPolynomial(examples, terms, kernel, f64, chunkAt, shares);
      const bits = (skips ? CHOOSING_BITS : BITS) - Math.log2(lightest);
      f64.set(image, XAt / 8);
      let start = 0;
      let end = 0;
      const width = Math.min(fit.width ?? 0, 1e50);
      let square = width * width;

      /** Measures a range of places, widened to whole blocks, and gives the least squared distance. */
      function measureRange(from: number, to: number): number {
        start = Math.max(0, from) & ~3;
        end = Math.min(padded, (to + 3) & ~3);
        return measure(XAt, queryAt, distancesAt, cols, start, end);
      }

      for (let query = 0; query < queries.rows; query++) {
        placeQuery(examples, queries.data, query * cols, FAR * Math.max(diameter || 1, width), point);
        if (skips) f64[XAt / 8 + cell(skips[query], 0)] = Infinity;

        let nearest: number;
        if (fit.k) {
          nearest = measureRange(0, rows);
          shares.set(distances.subarray(0, rows));
          square = kthSmallest(shares, rows, fit.k, 1.5 * square);
        } else {
          // Any row bounds the nearest distance, and with it the slab.
          const x = point[2 * column];
          const place = placeOf(examples, x);
          const bound = measureRange(place - 4, place + 4);
          const reach =
            Math.sqrt(fit.shape === GAUSSIAN ? bound + bits * Math.LN2 * square : Math.max(bound, square)) /
              scales[column] +
            Math.abs(x) * 1e-15;
          nearest =
            reach < Infinity
              ? measureRange(placeOf(examples, x - reach / INSIDE), placeOf(examples, x + reach / INSIDE) + 1)
              : measureRange(0, rows);
        }

        if (skips) f64[XAt / 8 + cell(skips[query], 0)] = data[skips[query] * cols];

        const scale = Math.min(1 / square, 1e300);
        let total =
          fit.shape === GAUSSIAN
            ? weigh(
                distancesAt,
                weightsAt,
                sharesAt,
                start,
                end,
                0,
                nearest,
                scale * Math.LOG2E,
                Math.min(nearest + bits * Math.LN2 * square, 1e308),
              )
            : weigh(
                distancesAt,
                weightsAt,
                sharesAt,
                start,
                end,
                fit.shape,
                0,
                scale,
                Math.min(square * INSIDE, 1e308),
              );
        const empty = !total;
        if (empty) total = weigh(distancesAt, weightsAt, sharesAt, start, end, 1, 0, 0, nearest);

        if (
          empty ||
          !polynomial ||
          !polynomial(distances.indexOf(nearest, start), start, end, queries.data, query, out, userShares)
        ) {
          for (let t = 0; t < Y.cols; t++) {
            out[query * Y.cols + t] = offsets[t] + dot(sharesAt, weightsAt + 8 * (t + 1) * padded, start, end) / total;
          }
          if (userShares)
            for (let i = start; i < end && i < rows; i++) userShares[examples.rows[i]] = shares[i] / total;
        }
      }
    });
  };
}

/** Writes a query as `measure` reads it. One beyond `limit` is drawn in along its line to the rows. */
function placeQuery(
  { X: { cols, data, scales } }: SortedExamples,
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
    const scale = (point[2 * j + 1] = scales[j] || 1);
    point[2 * j] =
      farthest > limit || !scales[j]
        ? data[j] + (point[2 * j] * Math.min(1, limit / farthest)) / scale
        : queries[at + j];
  }
}
