import type { Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { descendingOrder } from '../blocks/order';
import { applyReflectors, workShape } from '../blocks/reflectors';
import { largest, unitOf } from '../blocks/scaling';
import { part, withViews } from '../blocks/view';
import { logShape, RotationLog } from '../spectral/rotationLog';
import { tridiagonalize } from '../spectral/tridiagonalize';
import { tridiagonalQr } from '../spectral/tridiagonalQr';

export interface Eigenpairs {
  /** From the smallest up. */
  readonly values: Float64Array;
  /** Orthonormal columns: column j belongs to `values[j]`. */
  readonly vectors: Matrix;
}

/** `eigenSymmetric`, unchecked: it reads only the upper triangle, which must be finite. */
export function symmetricEigenpairs(caller: string, { rows: n, data }: Matrix): Eigenpairs {
  const shapes = [[n, n], [n, n], [1, n], workShape(n), logShape(n)] as const;
  return withViews(caller, shapes, (A, lines, spare, work, log) => {
    const { f64 } = A.heap;
    const d = new Float64Array(n);
    const e = new Float64Array(n);
    let size = 0;
    for (let i = 0; i < n; i++) {
      d[i] = Math.abs(data[i * n + i]);
      size = Math.max(size, largest(data, i * n + i, n - i));
    }
    const unit = unitOf(size);
    // With the large entries first, the small eigenvalues of a matrix in mixed units keep more of their digits.
    const order = descendingOrder(d);
    for (let i = 0; i < n; i++) {
      for (let j = i; j < n; j++) {
        f64[A.at + i * A.rowStep + j] = data[Math.min(order[i], order[j]) * n + Math.max(order[i], order[j])] / unit;
      }
    }
    tridiagonalize(A, d, e, spare);
    const rotations = new RotationLog(lines, log);
    tridiagonalQr(d, e, rotations);
    rotations.flush();
    applyReflectors(part(A, 0, 1, n - 2), part(lines, 0, 1), work);
    const ranking = descendingOrder(d);
    const vectors = blank(n, n);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++)
        vectors.data[order[i] * n + j] = f64[lines.at + ranking[n - 1 - j] * lines.rowStep + i];
    }
    for (let j = 0; j < n; j++) e[j] = d[ranking[n - 1 - j]] * unit;
    return { values: e, vectors };
  });
}
