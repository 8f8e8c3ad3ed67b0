// Test matrices, and the plainest possible arithmetic to check results with.
import { expectClose } from '@predictors/conformance';
import { createRandom, type Matrix } from '@predictors/core';
import * as fc from 'fast-check';

export function tabulate(rows: number, cols: number, entry: (i: number, j: number) => number): Matrix {
  return { rows, cols, data: new Float64Array(rows * cols).map((_, at) => entry(Math.floor(at / cols), at % cols)) };
}

export const entry = ({ cols, data }: Matrix, i: number, j: number) => data[i * cols + j];
export const flipped = (A: Matrix) => tabulate(A.cols, A.rows, (i, j) => entry(A, j, i));
export const diagonal = (values: ArrayLike<number>) =>
  tabulate(values.length, values.length, (i, j) => (i === j ? values[i] : 0));
export const eye = (n: number) => tabulate(n, n, (i, j) => +(i === j));
export const scaled = (A: Matrix, factor: (i: number, j: number) => number) =>
  tabulate(A.rows, A.cols, (i, j) => entry(A, i, j) * factor(i, j));
export const sizeOf = ({ data }: Matrix) => data.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

export function times(...factors: Matrix[]): Matrix {
  return factors.reduce(({ rows, cols: depth, data: a }, { cols, data: b }) =>
    tabulate(rows, cols, (i, j) => {
      let sum = 0;
      for (let k = 0; k < depth; k++) sum += a[i * depth + k] * b[k * cols + j];
      return sum;
    }),
  );
}

export function random(rows: number, cols: number, seed = 1): Matrix {
  const next = createRandom(seed);
  return tabulate(rows, cols, () => 2 * next() - 1);
}

export const ofRank = (rows: number, cols: number, rank: number, seed = 1) =>
  times(random(rows, rank, seed), random(rank, cols, seed + 1));

/** The orthogonal matrix of the discrete sine transform, whose columns are the second difference's eigenvectors. */
export const sines = (n: number) =>
  tabulate(
    n,
    n,
    (i, j) => Math.sqrt(2 / (n + 1)) * Math.sin((((i + 1) * (j + 1)) % (2 * n + 2)) * (Math.PI / (n + 1))),
  );

/** Sides on both sides of each change of method: tiny, unblocked, one panel and several. */
export const SIDES = [0, 1, 2, 3, 7, 8, 12, 17, 67];

export const SHAPES = [
  ...SIDES.flatMap((m) => SIDES.map((n) => [m, n])).filter(([m, n]) => m * n < 300),
  [261, 9],
  [71, 37],
  [37, 71],
];

/** Small matrices with many zeros and ties, so often singular, at any overall scale. */
export const awkward = fc
  .tuple(fc.nat(14), fc.nat(14), fc.constantFrom(1, 1, 1e-30, 1e30, 1e-200, 1e200))
  .chain(([rows, cols, unit]) =>
    fc
      .array(fc.constantFrom(0, 0, 0, 1, 1, -1, 2, 0.1, 1e-9, 1e-20), {
        minLength: rows * cols,
        maxLength: rows * cols,
      })
      .map((values) => tabulate(rows, cols, (i, j) => unit * values[i * cols + j])),
  );

export function forAll<Value>(values: fc.Arbitrary<Value>, check: (value: Value) => void): void {
  fc.assert(fc.property(values, check), { seed: 1, numRuns: 100 });
}

export function expectOrthonormal(Q: Matrix): void {
  expectClose(times(flipped(Q), Q), eye(Q.cols), 1e-13, 'QᵀQ');
}

/** Each number is within `tolerance` of the expected one, as a share of it. */
export function expectDigits(actual: ArrayLike<number>, expected: ArrayLike<number>, tolerance: number): void {
  const ratios = Array.from(actual, (value, i) => value / expected[i]);
  expectClose(ratios, new Array(expected.length).fill(1), tolerance, 'ratios');
}
