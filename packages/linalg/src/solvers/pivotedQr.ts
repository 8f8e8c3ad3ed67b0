import { link } from '@predictors/core';
import { swap } from '../blocks/order';
import { addressOf, type View } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';

interface Pivoting {
  readonly rank: number;
  /** Where each line, and each place along the lines, came from. */
  readonly lineOrder: number[];
  readonly placeOrder: number[];
}

/**
 * Householder's QR with Powell and Reid's pivoting: the longest remaining line goes next, and its largest entry leads.
 * Only the first `candidates` lines are chosen from, until none is longer than `floor`. Each line is left with its
 * column of the triangle, and the rows of V receive the reflectors.
 */
export function pivotedQr(lines: View, candidates: number, floor: number, V: View): Pivoting {
  const { at, rowStep, cols: length } = lines;
  const { f64 } = lines.heap;
  const { dot, makeReflector, reflect } = link(lines.heap, factorKernel);
  const lineOrder = Array.from({ length: candidates }, (_, i) => i);
  const placeOrder = Array.from({ length }, (_, i) => i);
  let k = 0;
  for (; k < Math.min(candidates, length); k++) {
    let longest = -1;
    let most = floor * floor;
    for (let j = k; j < candidates; j++) {
      const squares = dot(addressOf(lines, j, k), addressOf(lines, j, k), length - k);
      if (squares > most) {
        most = squares;
        longest = j;
      }
    }
    if (longest < 0) break;
    const line = at + k * rowStep;
    swap(f64, line, at + longest * rowStep, length);
    swap(lineOrder, k, longest);
    let lead = k;
    for (let i = k + 1; i < length; i++) if (Math.abs(f64[line + i]) > Math.abs(f64[line + lead])) lead = i;
    swap(f64, at + k, at + lead, lines.rows, rowStep);
    swap(f64, V.at + k, V.at + lead, k, V.rowStep);
    swap(placeOrder, k, lead);
    const v = addressOf(V, k, k);
    f64.copyWithin(v / 8, line + k, line + length);
    f64[line + k] = makeReflector(v, length - k);
    reflect(v, addressOf(lines, k + 1, k), rowStep, lines.rows - k - 1, length - k);
  }
  return { rank: k, lineOrder, placeOrder };
}
