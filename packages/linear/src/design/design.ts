import { createHeap, type Heap, link, withHeap } from '@predictors/core';
import { designKernel } from '../kernels/generated/design';
import type { Point } from '../optimize/descend';
import { tabulate, zeroVector } from '../squares/vectors';

/** Gives the total loss of the residuals `y − fitted`, and writes its derivative by each into `factors`. */
export type Loss = () => number;

export interface LossPoint extends Point {
  /** The sum of the sizes of the rows' pulls, beside which a gradient is large or small. */
  readonly force: number;
}

/** A tall matrix Z that an iterative fit multiplies again and again, with one target. It starts as zeros. */
export interface Design {
  readonly caller: string;
  readonly heap: Heap;
  /** The address of room to work in. */
  readonly spare: number;
  readonly rows: number;
  readonly cols: number;
  /** Row after row. */
  readonly z: Float64Array;
  /** Of order 1. */
  readonly y: Float64Array;
  readonly weights: Float64Array;
  readonly fitted: Float64Array;
  /** One for each row, to be filled before `combine` or `gram`. */
  readonly factors: Float64Array;
  readonly row: (i: number) => number[];
  /** Writes Zθ into `fitted`. */
  readonly multiply: (theta: readonly number[]) => void;
  /** Zᵀ·factors, and Σ|factors|. */
  readonly combine: () => [number[], number];
  /** The lower triangle of Zᵀ·diag(factors)·Z. */
  readonly gram: () => number[][];
  /** The loss whose derivative is `bend`·r, clipped to [low, high]: squared, Huber or, with a sharp bend, pinball. */
  readonly clipped: (bend: number, low: number, high: number) => Loss;
}

/** `inputs` is the number of columns that Z will be made from. */
export type Shape = readonly [rows: number, cols: number, inputs?: number];

/** Lends a design while `use` runs. */
export function withDesign<Result>(caller: string, shape: Shape, use: (design: Design) => Result): Result {
  return withHeap(caller, sizes(shape), (heap, addresses) => use(view(caller, shape, heap, addresses)));
}

/** A design in a memory of its own, for a fit that yields between steps. */
export function createDesign(caller: string, shape: Shape): Design {
  return view(caller, shape, ...createHeap(caller, sizes(shape)));
}

/** Lends a design that holds some rows of another. */
export function withRows<Result>(source: Design, rows: ArrayLike<number>, use: (design: Design) => Result): Result {
  const { caller, z, y, weights, cols } = source;
  return withDesign(caller, [rows.length, cols], (design) => {
    for (let k = 0; k < rows.length; k++) {
      const i = rows[k];
      for (let j = 0; j < cols; j++) design.z[k * cols + j] = z[i * cols + j];
      design.y[k] = y[i];
      design.weights[k] = weights[i];
    }
    return use(design);
  });
}

export function evaluate({ multiply, combine }: Design, loss: Loss, theta: number[]): LossPoint {
  multiply(theta);
  const value = loss();
  const [downhill, force] = combine();
  return { theta, value, force, gradient: downhill.map((x) => -x) };
}

function sizes([rows, cols, inputs = cols]: Shape): number[] {
  const line = 8 * (rows + 8);
  return [line * cols, line, line, line, line, 8 * (cols + 7) * (inputs + 1)];
}

function view(
  caller: string,
  [rows, cols]: Shape,
  heap: Heap,
  [z, y, weights, fitted, factors, spare]: number[],
): Design {
  const { multiplyRows, addRows, addGram, clippedLoss } = link(heap, designKernel);
  const { f64 } = heap;
  const doubles = (at: number, count = rows) => f64.subarray(at / 8, at / 8 + count);
  const clear = (count: number) => f64.fill(0, spare / 8, spare / 8 + count);
  const read = (at: number, count: number) => {
    const list = zeroVector(count);
    for (let j = 0; j < count; j++) list[j] = f64[at / 8 + j];
    return list;
  };
  return {
    caller,
    heap,
    spare,
    rows,
    cols,
    z: doubles(z, rows * cols),
    y: doubles(y),
    weights: doubles(weights),
    fitted: doubles(fitted),
    factors: doubles(factors),
    row: (i) => read(z + 8 * i * cols, cols),
    multiply(theta) {
      for (let j = 0; j <= cols; j++) f64[spare / 8 + j] = j < cols ? theta[j] : 0;
      multiplyRows(fitted, z, rows, cols, spare);
    },
    combine() {
      clear(cols);
      const force = addRows(spare, z, rows, cols, factors);
      return [read(spare, cols), force];
    },
    gram() {
      clear(cols * cols);
      addGram(spare, z, rows, cols, factors);
      return tabulate(cols, (k) => read(spare + 8 * k * cols, k + 1));
    },
    clipped: (bend, low, high) => () => clippedLoss(factors, fitted, y, weights, rows, bend, low, high),
  };
}
