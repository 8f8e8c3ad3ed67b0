import type { Matrix, Table } from '@predictors/core';
import { copyIn, toMatrix } from '../blocks/copy';
import { applyReflectors, triangularize, workShape } from '../blocks/reflectors';
import { normalizeRows } from '../blocks/scaling';
import { flip, part, withViews } from '../blocks/view';
import { checkResult, readFinite } from '../checks/operands';

export interface QR {
  /** m × min(m, n), with orthonormal columns. */
  readonly Q: Matrix;
  /** min(m, n) × n, upper triangular, with no negative entry on its diagonal. */
  readonly R: Matrix;
}

/** The thin factorisation A = Q R, by blocked Householder reflections, in about 4mn · min(m, n) operations. */
export function qr(A: Table): QR {
  const source = readFinite('qr', 'A', A);
  const { rows: m, cols: n } = source;
  const size = Math.min(m, n);
  return withViews('qr', [[n, m], [size, n], [size, m], workShape(n)], (lines, triangle, basis, work) => {
    copyIn(flip(lines), source);
    const units = normalizeRows(lines);
    triangularize(lines, triangle, work);
    const R = toMatrix(triangle);
    for (let i = 0; i < size; i++) {
      const sign = R.data[i * n + i] < 0 ? -1 : 1;
      for (let j = i; j < n; j++) R.data[i * n + j] = sign * units[j] * R.data[i * n + j] + 0;
      basis.heap.f64[basis.at + i * basis.rowStep + i] = sign;
    }
    checkResult('qr', R.data);
    applyReflectors(part(lines, 0, 0, size), basis, work, true);
    return { Q: toMatrix(flip(basis)), R };
  });
}
