// Householder's QR. Every column is kept as a row here, a "line", so that the long loops read memory in order.
import { link } from '@predictors/core';
import { householderKernel } from '../kernels/generated/householder';
import { addProduct } from './addProduct';
import { firstHalf, solveTriangular } from './solveTriangular';
import { addressOf, clear, flip, part, type View } from './view';

const PANEL = 32;

/** The shape of the `work` view that reflecting this many lines needs. */
export function workShape(lines: number): [number, number] {
  const panel = Math.min(PANEL, lines);
  return [panel, panel + lines];
}

/**
 * Turns the first `R.rows` lines into reflectors, each zero before its own place, and reflects the other lines.
 * R, zero on entry, receives the triangle and the heads of the other lines.
 */
export function triangularize(lines: View, R: View, work: View, panel = PANEL): void {
  const { f64 } = lines.heap;
  const { makeReflector } = link(lines.heap, householderKernel);
  for (let k = 0; k < R.rows; k += panel) {
    const count = Math.min(panel, R.rows - k);
    const V = part(lines, k, k, count);
    if (count === 1) f64[addressOf(R, k, k) / 8] = makeReflector(addressOf(V), V.cols);
    else triangularize(V, part(R, k, k, count, count), work, count > 4 && V.cols > 64 ? firstHalf(count) : 1);
    applyPanel(V, part(lines, k + count, k), work, true);
    for (let j = k + count; j < lines.rows; j++) {
      for (let i = k; i < k + count; i++) {
        const head = lines.at + j * lines.rowStep + i;
        f64[R.at + i * R.rowStep + j] = f64[head];
        f64[head] = 0;
      }
    }
  }
}

/** Multiplies each line by Q, the product of the reflectors V. With `fromAxes`, line i starts as a multiple of axis i. */
export function applyReflectors(V: View, lines: View, work: View, fromAxes = false): void {
  for (let k = (Math.ceil(V.rows / PANEL) - 1) * PANEL; k >= 0; k -= PANEL) {
    applyPanel(part(V, k, k, Math.min(PANEL, V.rows - k)), part(lines, fromAxes ? k : 0, k), work, false);
  }
}

/** Writes the first columns of Q as lines, over zeros. */
export function expandReflectors(V: View, lines: View, work: View): void {
  for (let i = 0; i < lines.rows; i++) lines.heap.f64[lines.at + i * lines.rowStep + i] = 1;
  applyReflectors(V, lines, work, true);
}

/** A panel's product is I − V S⁻¹ Vᵀ, where S is the unit upper triangle of VᵀV (the UT transform of Joffrain et al.). */
function applyPanel(V: View, lines: View, work: View, transposed: boolean): void {
  const count = V.rows;
  if (count < 4 || lines.rows < 4 || V.cols <= 64) {
    const { reflect } = link(V.heap, householderKernel);
    for (let done = 0; done < count; done++) {
      const k = transposed ? done : count - 1 - done;
      reflect(addressOf(V, k, k), addressOf(lines, 0, k), lines.rowStep, lines.rows, V.cols - k);
    }
    return;
  }
  const S = part(work, 0, 0, count, count);
  const W = part(work, 0, count, count, lines.rows);
  clear(part(work, 0, 0, count, count + lines.rows));
  addProduct(S, V, flip(V), 1, true);
  addProduct(W, V, flip(lines));
  solveTriangular(transposed ? flip(S) : S, !transposed, true, W);
  addProduct(lines, flip(W), V, -1);
}
