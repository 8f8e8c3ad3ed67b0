import { link, type Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { copyIn } from '../blocks/copy';
import { descendingOrder, swap } from '../blocks/order';
import { applyReflectors, triangularize, workShape } from '../blocks/reflectors';
import { reflectPadded } from '../blocks/reflectPadded';
import { unitOf } from '../blocks/scaling';
import { addressOf, flip, part, type View, withViews } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';
import { bidiagonalize } from '../spectral/bidiagonalize';
import { bidiagonalQr } from '../spectral/bidiagonalQr';
import { logShape, RotationLog } from '../spectral/rotationLog';

export interface SVD {
  /** m × min(m, n), with orthonormal columns. */
  readonly U: Matrix;
  /** The singular values, from the largest down. */
  readonly S: Float64Array;
  /** n × min(m, n), with orthonormal columns. */
  readonly V: Matrix;
}

/** The SVD of A, or of Aᵀ if it is `wide`, which is m × n: a QR factorisation, and then iteration on the triangle. */
export function golubKahan(A: Matrix, m: number, n: number, wide: boolean): SVD {
  const square = [n, n] as const;
  const rows = [Math.min(m, n > 32 ? 64 : 200), n] as const;
  const shapes = [[n, m], rows, square, square, square, square, workShape(n), logShape(n), logShape(n)] as const;
  return withViews('svd', shapes, (lines, band, R, across, left, right, work, leftLog, rightLog) => {
    const { f64 } = lines.heap;
    const { largestIn, scaleLine } = link(lines.heap, factorKernel);
    copyIn(wide ? lines : flip(lines), A);
    // With the large columns first, the small singular values of a matrix in mixed units keep more of their digits.
    const d = new Float64Array(n);
    const e = new Float64Array(n);
    for (let j = 0; j < n; j++) d[j] = largestIn(addressOf(lines, j), m);
    const order = descendingOrder(d);
    const unit = unitOf(d[order[0]]);
    for (let j = 0; j < n; j++) scaleLine(addressOf(lines, j), m, 1 / unit);
    reorderRows(lines, order);
    triangularize(lines, R, work);

    // The triangle's rows serve as lines, so its transpose is decomposed, and left and right change places.
    bidiagonalize(R, across, d, e, part(work, 0, 0, 1, n));
    const rightTurns = new RotationLog(right, rightLog);
    const leftTurns = new RotationLog(left, leftLog);
    bidiagonalQr(d, e, rightTurns, leftTurns);
    rightTurns.flush();
    leftTurns.flush();
    applyReflectors(R, right, work);
    applyReflectors(part(across, 0, 1, n - 2), part(left, 0, 1), work);

    const ranking = descendingOrder(d.map(Math.abs));
    const V = blank(n, n);
    for (let j = 0; j < n; j++) {
      const line = right.at + ranking[j] * right.rowStep;
      const sign = d[ranking[j]] < 0 ? -1 : 1;
      e[j] = Math.abs(d[ranking[j]]) * unit;
      for (let i = 0; i < n; i++) V.data[order[i] * n + j] = f64[line + i] * sign;
    }
    reorderRows(left, ranking);
    return { U: reflectPadded(lines, flip(left), across, R, band), S: e, V };
  });
}

/** Row i becomes what row `order[i]` was. */
function reorderRows({ heap, at, rowStep, cols }: View, order: number[]): void {
  order.forEach((from, i) => {
    // An earlier row has been exchanged for the one that took its place.
    while (from < i) from = order[from];
    swap(heap.f64, at + i * rowStep, at + from * rowStep, cols);
  });
}
