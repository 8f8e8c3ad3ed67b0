import { createHeap, type Heap, link, withHeap } from '@predictors/core';
import { designKernel } from '../kernels/generated/design';
import { tabulate, zeroVector } from '../squares/vectors';

/** A tall matrix Z that an iterative fit multiplies again and again. It starts as zeros. */
export interface Design {
  readonly rows: number;
  readonly cols: number;
  /** Entry (i, j) is `z[i * stride + j]`. */
  readonly z: Float64Array;
  readonly stride: number;
  readonly row: (i: number) => number[];
  /** Writes Zθ into `fitted`. */
  readonly multiply: (theta: readonly number[]) => void;
  readonly fitted: Float64Array;
  /** One for each row, to be filled before `combine` or `gram`. */
  readonly factors: Float64Array;
  /** Zᵀ·factors. */
  readonly combine: () => number[];
  /** The lower triangle of Zᵀ·diag(factors)·Z. */
  readonly gram: () => number[][];
}

/** Lends a design while `use` runs. */
export function withDesign<Result>(
  caller: string,
  rows: number,
  cols: number,
  use: (design: Design) => Result,
): Result {
  return withHeap(caller, sizes(rows, cols), (heap, addresses) => use(view(heap, addresses, rows, cols)));
}

/** A design in a memory of its own, for a fit that yields between steps. */
export function createDesign(caller: string, rows: number, cols: number): Design {
  return view(...createHeap(caller, sizes(rows, cols)), rows, cols);
}

function sizes(rows: number, cols: number): number[] {
  const [height, stride] = [rows + 3, cols + 1];
  return [height * stride, height, height, stride * stride].map((count) => 8 * count);
}

function view(heap: Heap, [zAt, fittedAt, factorsAt, smallAt]: number[], rows: number, cols: number): Design {
  const { multiplyRows, addRows, addGram } = link(heap, designKernel);
  const stride = cols + (cols & 1);
  const doubles = (at: number, count: number) => heap.f64.subarray(at / 8, at / 8 + count);
  const small = doubles(smallAt, stride * stride);
  const { f64 } = heap;
  const read = (at: number, count: number) => {
    const list = zeroVector(count);
    for (let j = 0; j < count; j++) list[j] = f64[at / 8 + j];
    return list;
  };
  return {
    rows,
    cols,
    stride,
    z: doubles(zAt, rows * stride),
    fitted: doubles(fittedAt, rows),
    factors: doubles(factorsAt, rows),
    row: (i) => read(zAt + 8 * i * stride, cols),
    multiply(theta) {
      for (let j = 0; j < stride; j++) small[j] = j < cols ? theta[j] : 0;
      multiplyRows(fittedAt, zAt, rows, stride, smallAt);
    },
    combine() {
      small.fill(0, 0, stride);
      addRows(smallAt, zAt, rows, stride, factorsAt);
      return read(smallAt, cols);
    },
    gram() {
      small.fill(0);
      addGram(smallAt, zAt, rows, stride, cols, factorsAt);
      return tabulate(cols, (k) => read(smallAt + 8 * k * stride, k + 1));
    },
  };
}

/** Lends a design that holds some rows of another. */
export function withRows<Result>(
  caller: string,
  source: Design,
  rows: ArrayLike<number>,
  use: (design: Design) => Result,
): Result {
  const { z, cols, stride } = source;
  return withDesign(caller, rows.length, cols, (design) => {
    for (let i = 0; i < rows.length; i++) {
      for (let j = 0; j < cols; j++) design.z[i * stride + j] = z[rows[i] * stride + j];
    }
    return use(design);
  });
}
