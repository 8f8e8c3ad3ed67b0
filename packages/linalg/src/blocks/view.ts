import { type Heap, withHeap } from '@predictors/core';

/** A matrix inside a heap: entry (i, j) is `heap.f64[at + i * rowStep + j * colStep]`. */
export interface View {
  readonly heap: Heap;
  /** The address of the room in which products pack their factors. */
  readonly packing: number;
  readonly at: number;
  readonly rows: number;
  readonly cols: number;
  readonly rowStep: number;
  readonly colStep: number;
}

/** The most terms that a product sums in one pass, and the most numbers it packs: they fit the two nearest caches. */
export const DEPTH = 200;
export const PACKED = 40_000;

/** Lends zeroed matrices of the given shapes, each row contiguous, while `use` runs. */
export function withViews<Result>(
  caller: string,
  shapes: readonly (readonly [rows: number, cols: number])[],
  use: (...views: View[]) => Result,
): Result {
  // Pairs are taken apart by key, which unlike [a, b] needs no iterator: a fifth of a small call's time.
  let doubles = 0;
  let packed = 0;
  let widest = 0;
  for (const { 0: rows, 1: cols } of shapes) {
    doubles += rows * strideOf(cols);
    packed = Math.max(packed, (rows + 3) * (cols + 3));
    widest = Math.max(widest, strideOf(cols));
  }
  packed = Math.min(PACKED, packed) + Math.min(4 * DEPTH, packed);
  // Products touch whole tiles, which reach up to three rows past the last.
  return withHeap(caller, [8 * packed, 8 * (doubles + 3 * widest + 12)], (heap, { 0: packing, 1: start }) => {
    let at = (start / 8 + 7) & ~7;
    const views: View[] = [];
    for (const { 0: rows, 1: cols } of shapes) {
      views.push({ heap, packing, at, rows, cols, rowStep: strideOf(cols), colStep: 1 });
      at += rows * strideOf(cols);
    }
    return use(...views);
  });
}

/**
 * Rows end in at least one spare zero, so kernels need no odd ends. They fill an odd number of cache lines,
 * or they would compete for the same few places in the cache.
 */
function strideOf(cols: number): number {
  return cols < 2 ? cols : ((cols + 8) & ~7) | 8;
}

/** The block that starts at (row, col), by default to the far corner. */
export function part(view: View, row: number, col: number, rows = view.rows - row, cols = view.cols - col): View {
  const { heap, packing, at, rowStep, colStep } = view;
  return { heap, packing, at: at + row * rowStep + col * colStep, rows, cols, rowStep, colStep };
}

/** The transpose, sharing the same numbers. */
export function flip({ heap, packing, at, rows, cols, rowStep, colStep }: View): View {
  return { heap, packing, at, rows: cols, cols: rows, rowStep: colStep, colStep: rowStep };
}

/** The address of an entry, for kernels. */
export function addressOf({ at, rowStep, colStep }: View, row = 0, col = 0): number {
  return 8 * (at + row * rowStep + col * colStep);
}

/** Zeroes a view whose rows are contiguous. */
export function clear({ heap: { f64 }, at, rows, cols, rowStep }: View): void {
  for (let i = 0; i < rows; i++, at += rowStep) {
    for (let j = 0; j < cols; j++) f64[at + j] = 0;
  }
}

/** A size that cuts `length` into equal blocks of at most `most`. Both sizes are multiples of four. */
export function blockSize(length: number, most: number): number {
  return (Math.ceil(length / Math.ceil(length / most)) + 3) & ~3;
}
