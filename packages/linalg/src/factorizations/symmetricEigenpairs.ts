import { link, type Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { descendingOrder } from '../blocks/order';
import { expandAfterFirstAxis, spareShape, workShape } from '../blocks/reflectors';
import { deflate, logShape, nearerEigenvalue, Rotations } from '../blocks/rotations';
import { largest, unitOf } from '../blocks/scaling';
import { addressOf, clear, part, type View, withViews } from '../blocks/view';
import { householderKernel } from '../kernels/generated/householder';
import { spectralKernel } from '../kernels/generated/spectral';

export interface Eigenpairs {
  /** From the smallest up. */
  readonly values: Float64Array;
  /** Orthonormal columns: column j belongs to `values[j]`. */
  readonly vectors: Matrix;
}

/** `eigenSymmetric`, unchecked: it reads only the upper triangle, which must be finite. */
export function symmetricEigenpairs(caller: string, { rows: n, data }: Matrix): Eigenpairs {
  const shapes = [[n, n], [3, n], workShape(n), spareShape(n, n), logShape(n)] as const;
  return withViews(caller, shapes, (A, updates, work, spare, log) => {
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
    tridiagonalize(A, d, e, updates);
    if (n) expandAfterFirstAxis(A, work, spare);
    diagonalize(d, e, new Rotations(A, log));
    const ranking = descendingOrder(d).reverse();
    const vectors = blank(n, n);
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) vectors.data[order[i] * n + j] = f64[A.at + ranking[j] * A.rowStep + i];
    }
    for (let j = 0; j < n; j++) e[j] = d[ranking[j]] * unit;
    return { values: e, vectors };
  });
}

/**
 * Reduces A to a diagonal d and its neighbours e, and leaves reflector k in row k, right of the diagonal.
 * Each step's update waits for the next step's product, so that the two share one pass over the matrix.
 */
function tridiagonalize(A: View, d: Float64Array, e: Float64Array, spare: View): void {
  const n = A.rows;
  const { f64 } = A.heap;
  const { addScaled, dot, makeReflector } = link(A.heap, householderKernel);
  const { updateAndMultiply } = link(A.heap, spectralKernel);
  for (let k = 0; k < n; k++) {
    const rest = n - k - 1;
    const row = addressOf(A, k, k);
    const v = k ? addressOf(A, k - 1, k) : addressOf(spare, 2);
    const w = addressOf(spare, k & 1, k);
    addScaled(row, v, rest + 1, -f64[w / 8]);
    addScaled(row, w, rest + 1, -f64[v / 8]);
    d[k] = f64[row / 8];
    f64[row / 8] = 0;
    if (!rest) return;
    const u = row + 8;
    const p = part(spare, ~k & 1, k + 1, 1);
    e[k] = makeReflector(u, rest);
    clear(p);
    updateAndMultiply(u + 8 * A.rowStep, A.rowStep, rest, v + 8, w + 8, u, addressOf(p));
    addScaled(addressOf(p), u, rest, -dot(addressOf(p), u, rest) / 2);
  }
}

/** The implicit symmetric QR iteration. */
function diagonalize(d: Float64Array, e: Float64Array, rotations: Rotations): void {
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
  rotations.flush();
}
