import { link } from '@predictors/core';
import { addressOf, clear, part, type View } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';

/**
 * Reduces A, of which it reads the upper triangle, to a diagonal d and its neighbours e.
 * It leaves reflector k in row k, right of the diagonal.
 */
export function tridiagonalize(A: View, d: Float64Array, e: Float64Array, spare: View): void {
  const { rows: n, rowStep } = A;
  const { f64 } = A.heap;
  const { makeReflector, reflectBothSides } = link(A.heap, factorKernel);
  const w = addressOf(spare);
  for (let k = 0; k < n; k++) {
    const rest = n - k - 1;
    const corner = A.at + k * rowStep + k;
    const v = 8 * corner + 8;
    const block = v + 8 * rowStep;
    d[k] = f64[corner];
    clear(part(A, k, 0, 1, k + 1));
    if (!rest) return;
    e[k] = makeReflector(v, rest);
    if (rest === 1) continue;
    clear(spare);
    reflectBothSides(block, rowStep, rest, v, w);
  }
}
