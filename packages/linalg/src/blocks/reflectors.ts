// Householder's QR. Every column is kept as a row here, a "line", so that the long loops read memory in order.
import { link } from '@predictors/core';
import { factorKernel } from '../kernels/generated/factor';
import { addProduct } from './addProduct';
import { firstHalf, solveTriangular } from './solveTriangular';
import { addressOf, clear, flip, part, type View } from './view';

export const PANEL = 32;
/** Lines up to this long are quickest reflected one at a time. */
const SHORT = 64;
/** This much of each line of a panel stays in the cache. */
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
  const { makeReflector, reflect } = link(lines.heap, factorKernel);
  if (lines.cols <= SHORT) panel = 1;
  for (let k = 0; k < R.rows; k += panel) {
    const count = Math.min(panel, R.rows - k);
    if (count === 1) {
      const v = addressOf(lines, k, k);
      f64[R.at + k * R.rowStep + k] = makeReflector(v, lines.cols - k);
      reflect(v, v + 8 * lines.rowStep, lines.rowStep, lines.rows - k - 1, lines.cols - k);
    } else {
      const V = part(lines, k, k, count);
      triangularize(V, part(R, k, k, count, count), work, count > 4 ? firstHalf(count) : 1);
      applyPanel(V, part(lines, k + count, k), work, true);
    }
    for (let j = k + count; j < lines.rows; j++) {
      for (let i = k; i < k + count; i++) {
        const head = lines.at + j * lines.rowStep + i;
        f64[R.at + i * R.rowStep + j] = f64[head];
        f64[head] = 0;
      }
    }
  }
}

/** Multiplies each line by Q, the product of the reflectors V. V must run to the ends of its rows. */
export function applyReflectors(V: View, lines: View, work: View): void {
  for (let k = (V.rows - 1) & -PANEL; k >= 0; k -= PANEL) {
    applyPanel(part(V, k, k, Math.min(PANEL, V.rows - k)), part(lines, 0, k), work, false);
  }
}

/**
 * A panel's product is I − V S⁻¹ Vᵀ, where S is the unit upper triangle of VᵀV (the UT transform of Joffrain et al.).
 * With `fromAxes`, line i starts as axis i, which later reflectors leave alone.
 */
export function applyPanel(V: View, lines: View, work: View, transposed: boolean, fromAxes = false): void {
  const count = V.rows;
  const { addDots, reflect } = link(V.heap, factorKernel);
  if (count < 4 || lines.rows < 4 || V.cols <= SHORT) {
    for (let done = 0; done < count; done++) {
      const k = transposed ? done : count - 1 - done;
      const first = fromAxes ? k : 0;
      reflect(addressOf(V, k, k), addressOf(lines, first, k), lines.rowStep, lines.rows - first, V.cols - k);
    }
    return;
  }
  const S = part(work, 0, 0, count, count);
  const W = part(work, 0, (count + 3) & ~3, count, lines.rows);
  clear(part(work, 0, 0, (count + 3) & ~3, count + lines.rows + 4));
  for (let k = 0; k < V.cols; k += RUN) {
    const run = Math.min(RUN, V.cols - k);
    for (let i = 0; i < count; i += 4) {
      const v = addressOf(V, i, k);
      addDots(addressOf(S, i, i), S.rowStep, v, V.rowStep, v, V.rowStep, count - i, run);
      addDots(addressOf(W, i), W.rowStep, v, V.rowStep, addressOf(lines, 0, k), lines.rowStep, lines.rows, run);
    }
  }
  solveTriangular(transposed ? flip(S) : S, !transposed, true, W);
  addProduct(lines, flip(W), V, -1);
}
