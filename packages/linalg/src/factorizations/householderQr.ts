import type { Matrix } from '@predictors/core';
import { copyIn, copyView, toMatrix } from '../blocks/copy';
import { applyPanel, PANEL, triangularize, workShape } from '../blocks/reflectors';
import { normalizeRows } from '../blocks/scaling';
import { clear, flip, part, withViews } from '../blocks/view';
import { checkResult } from '../checks/operands';

export interface QR {
  /** m × min(m, n), with orthonormal columns. */
  readonly Q: Matrix;
  /** min(m, n) × n, upper triangular, with no negative entry on its diagonal. */
  readonly R: Matrix;
}

/** `qr`, for a finite A, by blocked reflections. */
export function householderQr(caller: string, A: Matrix): QR {
  const { rows: m, cols: n } = A;
  const size = Math.min(m, n);
  const shapes = [[n, m], [size, n], [Math.min(PANEL, size), m], workShape(n)] as const;
  return withViews(caller, shapes, (lines, triangle, spare, work) => {
    copyIn(flip(lines), A);
    const units = normalizeRows(lines);
    triangularize(lines, triangle, work);
    const R = toMatrix(triangle);
    // Q's columns take the place of the reflectors, from the last panel back.
    for (let k = (size - 1) & -PANEL; k >= 0; k -= PANEL) {
      const count = Math.min(PANEL, size - k);
      const panel = part(spare, 0, k, count);
      copyView(panel, part(lines, k, k, count));
      clear(part(lines, k, k, count));
      for (let i = k; i < k + count; i++) {
        const sign = R.data[i * n + i] < 0 ? -1 : 1;
        lines.heap.f64[lines.at + i * lines.rowStep + i] = sign;
        for (let j = i; j < n; j++) R.data[i * n + j] *= sign * units[j];
      }
      applyPanel(panel, part(lines, k, k, size - k), work, false, true);
    }
    checkResult(caller, R.data);
    return { Q: toMatrix(flip(part(lines, 0, 0, size))), R };
  });
}
