// Householder's QR. Every column is kept as a row here, a "line", so that the long loops read memory in order.
import { link } from '@predictors/core';
import { householderKernel } from '../kernels/generated/householder';
import { addProduct } from './addProduct';
import { copyView } from './copy';
import { firstHalf, solveTriangular } from './solveTriangular';
import { addressOf, clear, flip, part, type View } from './view';

const PANEL = 32;
const RUN = 256;

/** The shape of the `work` view that reflecting this many lines needs. */
export function workShape(lines: number): [number, number] {
  const panel = Math.min(PANEL, (lines + 3) & ~3);
  return [panel, panel + lines + 4];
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

/** Multiplies each line by Q, the product of the reflectors V. */
export function applyReflectors(V: View, lines: View, work: View): void {
  for (let k = lastPanel(V); k >= 0; k -= PANEL) {
    applyPanel(part(V, k, k, Math.min(PANEL, V.rows - k)), part(lines, 0, k), work, false);
  }
}

/** The shape of the `spare` view that expanding this many reflectors of this length needs. */
export function spareShape(count: number, length: number): [number, number] {
  return [Math.min(PANEL, count), length];
}

/** Writes the first columns of Q as lines. They may lie over V, level with it or lower. */
export function expandReflectors(V: View, lines: View, work: View, spare: View): void {
  for (let k = lastPanel(V); k >= 0; k -= PANEL) {
    const count = Math.min(PANEL, V.rows - k);
    const panel = part(spare, 0, spare.cols - V.cols + k, count);
    copyView(panel, part(V, k, k, count));
    clear(part(lines, k, 0, count));
    for (let i = k; i < k + count; i++) lines.heap.f64[addressOf(lines, i, i) / 8] = 1;
    applyPanel(panel, part(lines, k, k), work, false);
  }
}

/** Replaces a square's reflectors, which lie right of its diagonal and so leave the first axis alone, by Q's lines. */
export function expandAfterFirstAxis(square: View, work: View, spare: View): void {
  expandReflectors(part(square, 0, 1, square.rows - 1), part(square, 1, 1), work, spare);
  clear(part(square, 0, 0, 1));
  square.heap.f64[square.at] = 1;
}

function lastPanel(V: View): number {
  return (Math.ceil(V.rows / PANEL) - 1) * PANEL;
}

/** A panel's product is I − V S⁻¹ Vᵀ, where S is the unit upper triangle of VᵀV (the UT transform of Joffrain et al.). */
function applyPanel(V: View, lines: View, work: View, transposed: boolean): void {
  const count = V.rows;
  const { addDots, reflect } = link(V.heap, householderKernel);
  if (count < 4 || lines.rows < 4 || V.cols <= 64) {
    for (let done = 0; done < count; done++) {
      const k = transposed ? done : count - 1 - done;
      reflect(addressOf(V, k, k), addressOf(lines, 0, k), lines.rowStep, lines.rows, V.cols - k);
    }
    return;
  }
  const S = part(work, 0, 0, count, count);
  const W = part(work, 0, (count + 3) & ~3, count, lines.rows);
  clear(part(work, 0, 0, (count + 3) & ~3, count + lines.rows + 4));
  for (let k = 0; k < V.cols; k += RUN) {
    const run = Math.min(RUN, V.cols - k);
    for (let i = 0; i < count; i += 4) {
      addDots(addressOf(S, i, i), S.rowStep, addressOf(V, i, k), addressOf(V, i, k), V.rowStep, count - i, run);
      addDots(addressOf(W, i), W.rowStep, addressOf(V, i, k), addressOf(lines, 0, k), V.rowStep, lines.rows, run);
    }
  }
  solveTriangular(transposed ? flip(S) : S, !transposed, true, W);
  addProduct(lines, flip(W), V, -1);
}
