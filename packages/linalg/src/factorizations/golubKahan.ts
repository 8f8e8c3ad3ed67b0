import { link, type Matrix } from '@predictors/core';
import { blank } from '../basics/matrix';
import { copyIn } from '../blocks/copy';
import { descendingOrder } from '../blocks/order';
import { applyReflectors, triangularize, workShape } from '../blocks/reflectors';
import { unitOf } from '../blocks/scaling';
import { addressOf, clear, flip, part, withViews } from '../blocks/view';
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
  const shapes = [[n, m], [n, m], square, square, square, workShape(n), logShape(n), logShape(n)] as const;
  return withViews('svd', shapes, (lines, long, R, across, right, work, leftLog, rightLog) => {
    const { f64 } = lines.heap;
    const { largestIn, scaleLine } = link(lines.heap, factorKernel);
    copyIn(wide ? long : flip(long), A);
    // With the large columns first, the small singular values of a matrix in mixed units keep more of their digits.
    const d = new Float64Array(n);
    const e = new Float64Array(n);
    for (let j = 0; j < n; j++) d[j] = largestIn(addressOf(long, j), m);
    const order = descendingOrder(d);
    const unit = unitOf(d[order[0]]);
    for (let j = 0; j < n; j++) {
      const line = lines.at + j * lines.rowStep;
      const column = long.at + order[j] * long.rowStep;
      f64.copyWithin(line, column, column + m);
      scaleLine(8 * line, m, 1 / unit);
    }
    clear(long);
    triangularize(lines, R, work);

    // The triangle's rows serve as lines, so its transpose is decomposed, and left and right change places.
    const left = part(long, 0, 0, n, n);
    bidiagonalize(R, across, d, e, part(work, 0, 0, 1, n));
    const rightTurns = new RotationLog(right, rightLog);
    const leftTurns = new RotationLog(left, leftLog);
    bidiagonalQr(d, e, rightTurns, leftTurns);
    rightTurns.flush();
    leftTurns.flush();
    applyReflectors(R, right, work);
    applyReflectors(part(across, 0, 1, n - 2), part(left, 0, 1), work);
    applyReflectors(lines, long, work);

    const ranking = descendingOrder(d.map(Math.abs));
    const U = blank(m, n);
    const V = blank(n, n);
    for (let j = 0; j < n; j++) e[j] = Math.abs(d[ranking[j]]) * unit;
    for (let i = 0; i < m; i++) {
      for (let j = 0; j < n; j++) {
        const line = ranking[j];
        U.data[i * n + j] = f64[long.at + line * long.rowStep + i];
        if (i < n) V.data[order[i] * n + j] = f64[right.at + line * right.rowStep + i] * (d[line] < 0 ? -1 : 1);
      }
    }
    return { U, S: e, V };
  });
}
