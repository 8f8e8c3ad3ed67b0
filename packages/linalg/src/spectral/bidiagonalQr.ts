import { deflate, nearerEigenvalue } from './deflate';
import type { Rotator } from './rotator';

/** The implicit QR iteration on a bidiagonal matrix. */
export function bidiagonalQr(d: Float64Array, e: Float64Array, left: Rotator, right: Rotator): void {
  deflate(d, e, (first, last) => {
    left.sweep(first, last);
    right.sweep(first, last);
    let least = Infinity;
    let most = 0;
    for (let k = first; k <= last; k++) {
      least = Math.min(least, Math.abs(d[k]));
      most = Math.max(most, Math.abs(d[k]), Math.abs(e[k]));
    }
    if (least < 1e-8 * most) sweepUnshifted(d, e, first, last, left, right);
    else sweepShifted(d, e, first, last, left, right);
  });
}

function sweepShifted(d: Float64Array, e: Float64Array, first: number, last: number, left: Rotator, right: Rotator) {
  const shift = nearerEigenvalue(d[last - 1] ** 2 + e[last - 1] ** 2, e[last - 1] * d[last], d[last] ** 2);
  let x = d[first] - shift / d[first];
  let bulge = e[first];
  for (let k = first; k < last; k++) {
    const r = right.add(x, bulge);
    if (k > first) e[k - 1] = r;
    const above = right.c * e[k] - right.s * d[k];
    const below = right.c * d[k + 1];
    d[k] = left.add(right.c * d[k] + right.s * e[k], right.s * d[k + 1]);
    x = e[k] = left.c * above + left.s * below;
    d[k + 1] = left.c * below - left.s * above;
    bulge = left.s * e[k + 1];
    e[k + 1] *= left.c;
  }
}

/** Demmel and Kahan's sweep subtracts nothing, so tiny values keep their digits and a zero moves to the end. */
function sweepUnshifted(d: Float64Array, e: Float64Array, first: number, last: number, left: Rotator, right: Rotator) {
  left.c = right.c = 1;
  for (let k = first; k < last; k++) {
    const r = right.add(d[k] * right.c, e[k]);
    if (k > first) e[k - 1] = left.s * r;
    d[k] = left.add(left.c * r, d[k + 1] * right.s);
  }
  const corner = d[last] * right.c;
  e[last - 1] = corner * left.s;
  d[last] = corner * left.c;
}
