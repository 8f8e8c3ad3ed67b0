import { link } from '@predictors/core';
import { addressOf, clear, part, type View } from '../blocks/view';
import { factorKernel } from '../kernels/generated/factor';

/** Reduces A to a diagonal d and its neighbours e, and leaves reflector k in row k, right of the diagonal. */
export function tridiagonalize(A: View, d: Float64Array, e: Float64Array, spare: View): void {
  const { rows: n, rowStep } = A;
  const { f64 } = A.heap;
  const { addLines, dot, makeReflector } = link(A.heap, factorKernel);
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
    // Reflecting both sides subtracts v wᵀ + w vᵀ, where w = A v − (vᵀA v / 2) v.
    clear(spare);
    addLines(w, 0, block, rowStep, rest, rest, v, 1, 1);
    const half = dot(w, v, rest) / 2;
    for (let i = 0; i < rest; i++) f64[spare.at + i] -= half * f64[corner + 1 + i];
    addLines(block, rowStep, w, 0, rest, rest, v, 1, -1);
    addLines(block, rowStep, v, 0, rest, rest, w, 1, -1);
  }
}
