import { deflate, nearerEigenvalue } from './deflate';
import type { Rotator } from './rotator';

/** The implicit symmetric QR iteration. It leaves the eigenvalues in d, in no order. */
export function tridiagonalQr(d: Float64Array, e: Float64Array, rotations: Rotator): void {
  deflate(d, e, (first, last) => {
    rotations.sweep(first, last);
    let x = d[first] - nearerEigenvalue(d[last - 1], e[last - 1], d[last]);
    let bulge = e[first];
    for (let k = first; k < last; k++) {
      const r = rotations.add(x, bulge);
      const { c, s } = rotations;
      if (k > first) e[k - 1] = r;
      const mixed = s * (d[k + 1] - d[k]) + 2 * c * e[k];
      d[k] += s * mixed;
      d[k + 1] -= s * mixed;
      x = e[k] = c * mixed - e[k];
      bulge = s * e[k + 1];
      e[k + 1] *= c;
    }
  });
}
