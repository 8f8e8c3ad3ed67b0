import { link } from '@predictors/core';
import { addressOf, type View } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';

/**
 * Reduces the square matrix whose columns are `lines` to a diagonal d with e above it. The reflectors from the left
 * replace the lines, and those from the right fill the rows of `across`, right of the diagonal.
 */
export function bidiagonalize(lines: View, across: View, d: Float64Array, e: Float64Array, spare: View): void {
  const { rows: n, rowStep } = lines;
  const { f64 } = lines.heap;
  const { addLines, makeReflector, reflect } = link(lines.heap, factorKernel);
  for (let k = 0; k < n; k++) {
    const rest = n - k - 1;
    const corner = lines.at + k * rowStep + k;
    const below = 8 * (corner + rowStep);
    d[k] = makeReflector(8 * corner, rest + 1);
    if (!rest) return;
    reflect(8 * corner, below, rowStep, rest, rest + 1);
    const v = across.at + k * rowStep + k + 1;
    for (let i = 0, head = corner + rowStep; i < rest; i++, head += rowStep) {
      f64[v + i] = f64[head];
      f64[head] = f64[spare.at + i] = 0;
    }
    e[k] = makeReflector(8 * v, rest);
    addLines(addressOf(spare), 0, below + 8, rowStep, rest, rest, 8 * v, 1, 1);
    addLines(below + 8, rowStep, addressOf(spare), 0, rest, rest, 8 * v, 1, -1);
  }
}
