import { link, type Matrix, type Table } from '@predictors/core';
import { copyIn, toMatrix } from '../blocks/copy';
import { expandReflectors, spareShape, triangularize, workShape } from '../blocks/reflectors';
import { normalizeRows } from '../blocks/scaling';
import { addressOf, flip, part, withViews } from '../blocks/view';
import { checkResult, readFinite } from '../checks/operands';
import { householderKernel } from '../kernels/generated/householder';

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
  return withViews('qr', [[n, m], [size, n], workShape(n), spareShape(size, m)], (lines, triangle, work, spare) => {
    copyIn(flip(lines), source);
    const units = normalizeRows(lines);
    triangularize(lines, triangle, work);
    const basis = part(lines, 0, 0, size);
    expandReflectors(basis, basis, work, spare);
    const { scaleLine } = link(lines.heap, householderKernel);
    const R = toMatrix(triangle);
    for (let i = 0; i < size; i++) {
      const sign = R.data[i * n + i] < 0 ? -1 : 1;
      for (let j = i; j < n; j++) R.data[i * n + j] *= sign * units[j];
      scaleLine(addressOf(basis, i), m, sign);
    }
    checkResult('qr', R.data);
    return { Q: toMatrix(flip(basis)), R };
  });
}
