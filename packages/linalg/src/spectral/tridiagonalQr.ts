import { deflate, nearerEigenvalue } from './deflate';
import type { Rotator } from './rotator';

/**
 * The symmetric QR iteration. It leaves the eigenvalues in d, in no order. The shift is explicit, because the bulge
 * of the implicit form is lost to rounding where the diagonal falls steeply, and the small eigenvalues with it.
 */
export function tridiagonalQr(d: Float64Array, e: Float64Array, rotations: Rotator): void {
  deflate(d, e, (first, last) => {
    rotations.sweep(first, last);
    const shift = nearerEigenvalue(d[last - 1], e[last - 1], d[last]);
    let pivot = d[first] - shift;
    let c = 1;
    let s = 0;
    for (let k = first; k < last; k++) {
      const beside = c * e[k];
      const head = c * pivot;
      const next = d[k + 1] - shift;
      const r = rotations.add(pivot, e[k]);
      if (k > first) e[k - 1] = s * r;
      ({ c, s } = rotations);
      pivot = c * next - s * beside;
      d[k] = head + s * (c * beside + s * next) + shift;
    }
    e[last - 1] = s * pivot;
    d[last] = c * pivot + shift;
  });
}
