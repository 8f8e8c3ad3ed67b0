import { link, type Matrix, type Table } from '@predictors/core';
import { blank } from '../basics/matrix';
import { copyIn, copyView, toMatrix } from '../blocks/copy';
import { descendingOrder } from '../blocks/order';
import {
  applyReflectors,
  expandAfterFirstAxis,
  expandReflectors,
  spareShape,
  triangularize,
  workShape,
} from '../blocks/reflectors';
import { deflate, logShape, nearerEigenvalue, Rotations } from '../blocks/rotations';
import { largest, unitOf } from '../blocks/scaling';
import { addressOf, clear, flip, part, type View, withViews } from '../blocks/view';
import { checkResult, readFinite } from '../checks/operands';
import { householderKernel } from '../kernels/generated/householder';

export interface SVD {
  /** m × min(m, n), with orthonormal columns. */
  readonly U: Matrix;
  /** The singular values, from the largest down. */
  readonly S: Float64Array;
  /** n × min(m, n), with orthonormal columns. */
  readonly V: Matrix;
}

/**
 * The thin singular value decomposition A = U diag(S) Vᵀ. For m ≥ n it takes about 6mn² + 15n³ operations:
 * a QR factorisation, and then Golub and Kahan's method on the triangle.
 */
export function svd(A: Table): SVD {
  const source = readFinite('svd', 'A', A);
  const wide = source.rows < source.cols;
  const m = Math.max(source.rows, source.cols);
  const n = Math.min(source.rows, source.cols);
  if (!n) return { U: blank(source.rows, 0), S: new Float64Array(0), V: blank(source.cols, 0) };
  const shapes = [[n, m], [n, m], [n, n], [n, n], workShape(n), spareShape(n, n), logShape(n), logShape(n)] as const;
  return withViews('svd', shapes, (lines, long, right, left, work, spare, leftLog, rightLog) => {
    const { f64 } = lines.heap;
    const { addScaled } = link(lines.heap, householderKernel);
    copyIn(wide ? long : flip(long), source);
    // With the large columns first, the small singular values of a matrix in mixed units keep more of their digits.
    const sizes = Array.from({ length: n }, (_, j) => largest(f64, long.at + j * long.rowStep, m));
    const order = descendingOrder(sizes);
    const unit = unitOf(sizes[order[0]]);
    for (let j = 0; j < n; j++) addScaled(addressOf(lines, j), addressOf(long, order[j]), m, 1 / unit);
    triangularize(lines, right, work);

    // The triangle's rows serve as lines, so its transpose is decomposed, and left and right change places.
    const d = new Float64Array(n);
    const e = new Float64Array(n);
    bidiagonalize(right, left, d, e, part(work, 0, 0, 1, n));
    expandReflectors(right, right, work, spare);
    expandAfterFirstAxis(left, work, spare);
    diagonalize(d, e, new Rotations(right, rightLog), new Rotations(left, leftLog));

    const ranking = descendingOrder(d.map(Math.abs));
    const S = e;
    const short = blank(n, n);
    clear(long);
    for (let j = 0; j < n; j++) {
      const line = ranking[j];
      S[j] = Math.abs(d[line]) * unit;
      addScaled(addressOf(long, j), addressOf(left, line), n, d[line] < 0 ? -1 : 1);
      for (let i = 0; i < n; i++) short.data[order[i] * n + j] = f64[right.at + line * right.rowStep + i];
    }
    checkResult('svd', S);
    applyReflectors(lines, long, work);
    return wide ? { U: short, S, V: toMatrix(flip(long)) } : { U: toMatrix(flip(long)), S, V: short };
  });
}

/**
 * Reduces the square matrix whose columns are `lines` to a diagonal d with e above it. The reflectors from the left
 * replace the lines, and those from the right fill the rows of `across`, right of the diagonal.
 */
function bidiagonalize(lines: View, across: View, d: Float64Array, e: Float64Array, spare: View): void {
  const n = lines.rows;
  const { f64 } = lines.heap;
  const { makeReflector, reflect, reflectAcross } = link(lines.heap, householderKernel);
  for (let k = 0; k < n; k++) {
    const rest = n - k - 1;
    d[k] = makeReflector(addressOf(lines, k, k), rest + 1);
    if (!rest) return;
    reflect(addressOf(lines, k, k), addressOf(lines, k + 1, k), lines.rowStep, rest, rest + 1);
    copyView(part(across, k, k + 1, 1), flip(part(lines, k + 1, k, rest, 1)));
    for (let j = k + 1; j < n; j++) f64[lines.at + j * lines.rowStep + k] = 0;
    const v = addressOf(across, k, k + 1);
    e[k] = makeReflector(v, rest);
    clear(spare);
    reflectAcross(v, addressOf(lines, k + 1, k + 1), lines.rowStep, rest, addressOf(spare));
  }
}

/** The implicit QR iteration on a bidiagonal matrix. */
function diagonalize(d: Float64Array, e: Float64Array, left: Rotations, right: Rotations): void {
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
  left.flush();
  right.flush();
}

function sweepShifted(
  d: Float64Array,
  e: Float64Array,
  first: number,
  last: number,
  left: Rotations,
  right: Rotations,
) {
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
function sweepUnshifted(
  d: Float64Array,
  e: Float64Array,
  first: number,
  last: number,
  left: Rotations,
  right: Rotations,
) {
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
