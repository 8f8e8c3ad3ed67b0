import { link, withHeap } from '@predictors/core';
import { powersKernel } from '../kernels/generated/powers';
import { tabulate } from '../squares/vectors';
import { addProduct, type Doubled } from './doubled';

/** Values with the centre and the scale, a power of 2, that bring them into about [−1, 1]. */
export interface Axis {
  readonly values: Float64Array;
  readonly centre: number;
  readonly scale: number;
  readonly least: number;
  readonly most: number;
}

/** With t and u the centred, scaled x and y: Σwtᵏ up to twice the degree, Σwutᵏ up to the degree, and Σwu². */
export interface PowerSums {
  readonly t: Doubled[];
  readonly ut: Doubled[];
  readonly uu: Doubled;
}

export function toAxis(values: Float64Array): Axis {
  let least = values[0];
  let most = least;
  let sum = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < least) least = value;
    if (value > most) most = value;
    sum += value;
  }
  if (least === most) return { values, centre: least, scale: 1, least, most };
  const scale = 2 ** -Math.round(Math.log2(most - least));
  // The mean suits skewed values better than the midpoint does, and a short one reads better in an equation.
  return { values, centre: Math.round((sum / values.length) * scale * 256) / 256 / scale, scale, least, most };
}

/** In plain doubles, up to degree 2. */
export function quickSums(x: Axis, y: Axis, weights: Float64Array | undefined): PowerSums {
  const { values: xs, centre: xCentre, scale: xScale } = x;
  const { values: ys, centre: yCentre, scale: yScale } = y;
  let [t0, t1, t2, t3, t4, u0, u1, u2, uu] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < xs.length; i++) {
    const w = weights ? weights[i] : 1;
    const t = (xs[i] - xCentre) * xScale;
    const u = (ys[i] - yCentre) * yScale;
    const wt = w * t;
    const wtt = wt * t;
    t0 += w;
    t1 += wt;
    t2 += wtt;
    t3 += wtt * t;
    t4 += wtt * t * t;
    u0 += w * u;
    u1 += wt * u;
    u2 += wtt * u;
    uu += w * u * u;
  }
  const widen = (sum: number): Doubled => [sum, 0];
  return { t: [t0, t1, t2, t3, t4].map(widen), ut: [u0, u1, u2].map(widen), uu: [uu, 0] };
}

/** The kernel's distance between the lists of a block. */
const LIST = 256;

/** In doubled precision, which lets the normal equations stand a condition number of 1e12. */
export function preciseSums(x: Axis, y: Axis, weights: Float64Array | undefined, degree: number): PowerSums {
  const rows = x.values.length;
  const [factor, term] = [32 * LIST, 16 * LIST];
  const sizes = [factor, factor, term, term, 32 * (3 * degree + 3)] as const;
  return withHeap('trend', sizes, (heap, [t, u, start, product, sums]) => {
    const { f64 } = heap;
    const { prepareFactor, multiplyAndSum } = link(heap, powersKernel);
    for (let first = 0; first < rows; first += LIST) {
      const count = Math.min(LIST, rows - first);
      const prepare = (at: number, values: Float64Array, centre: number, scale: number) => {
        // The lane past an odd count gets a factor of 0.
        f64[at / 8 + count] = centre;
        f64.set(values.subarray(first, first + count), at / 8);
        prepareFactor(at, count, centre, scale);
      };
      let sum = sums - 32;
      const next = (to: number, from: number, by: number) => {
        sum += 32;
        multiplyAndSum(sum, to, from, by, count);
      };
      f64.fill(0, start / 8, start / 8 + 2 * LIST).fill(1, start / 8, start / 8 + count);
      if (weights) {
        prepare(t, weights, 0, 1);
        next(start, start, t);
      } else {
        sum += 32;
        f64[sum / 8] += count;
      }
      prepare(t, x.values, x.centre, x.scale);
      prepare(u, y.values, y.centre, y.scale);
      for (let k = 0; k < 2 * degree; k++) next(product, k ? product : start, t);
      next(start, start, u);
      for (let k = 0; k < degree; k++) next(product, k ? product : start, t);
      next(product, start, u);
    }
    const totals = tabulate(3 * degree + 3, (k) => {
      const at = sums / 8 + 4 * k;
      return addProduct([f64[at], f64[at + 2]], [f64[at + 1], f64[at + 3]], [1, 0]);
    });
    return { t: totals, ut: totals.slice(2 * degree + 1), uu: totals[3 * degree + 2] };
  });
}
