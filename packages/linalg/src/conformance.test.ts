// This package has no learners or steps. These are the promises that all its functions of matrices share.
import { expectClose, withoutWebAssembly } from '@predictors/conformance';
import type { Matrix, Table } from '@predictors/core';
import { describe, expect, it } from 'vitest';
import * as linalg from '.';
import { tabulate } from './testing/matrices';

const UNARY = ['gram', 'norm', 'cholesky', 'qr', 'svd', 'eigenSymmetric', 'inverse', 'rank'] as const;
const BINARY = ['add', 'subtract', 'multiply', 'dot', 'squaredDistances', 'solve', 'lstsq'] as const;
const COPIES = ['matrix', 'transpose'] as const;

const positiveDefinite = (n: number) => tabulate(n, n, (i, j) => (i === j ? n + i * i : 1 / (1 + i + j)));

function arraysOf(result: unknown): Float64Array[] {
  if (typeof result === 'number') return [Float64Array.of(result)];
  return result instanceof Float64Array ? [result] : Object.values(result as object).flatMap(arraysOf);
}

describe.each([...UNARY, ...BINARY, ...COPIES])('%s', (name) => {
  const binary = BINARY.includes(name as never);
  const call = { ...linalg }[name] as (A: Table, B?: Table) => unknown;
  const run = (A: Table, B = A) => arraysOf(binary ? call(A, B) : call(A));

  it.each([3, 20, 41])('gives the same bits for each form of %i rows, in arrays of its own', (n) => {
    const A = positiveDefinite(n);
    const rows = linalg.toRows(A);
    const offset: Matrix = { ...A, data: Float64Array.of(0, ...A.data).subarray(1) };
    const expected = run(A);
    for (const input of [rows, rows.map((row) => Float64Array.from(row)), offset]) {
      const arrays = run(input);
      expectClose(arrays, expected, 0);
      for (const array of arrays) expect(array.buffer.byteLength).toBe(array.byteLength);
    }
    expect(expected).not.toContain(A.data);
    for (const input of [A, rows, offset]) expectClose(input, positiveDefinite(n), 0, 'the input');
  });

  it('agrees between the two forms of the kernels', () => {
    const A = positiveDefinite(41);
    const script = withoutWebAssembly(() => run(A));
    // An eigenvector's sign is arbitrary.
    for (const [i, array] of run(A).entries()) {
      expectClose(array.map(Math.abs), script[i].map(Math.abs), 1e-12 * linalg.norm(array));
    }
  });

  it('refuses what is not a matrix of numbers', () => {
    for (const bad of [undefined, 'text', [[1, 2], [3]], [[1], 2], [['1']], { rows: 2, cols: 2, data: [1] }]) {
      expect(() => run(bad as never)).toThrow(TypeError);
      expect(() => run(bad as never)).toThrow(`${name}: `);
    }
  });

  if (COPIES.includes(name as never)) return;

  it('names an entry that is not finite, and works afterwards', () => {
    for (const n of [3, 20]) {
      const good = positiveDefinite(n);
      const before = run(good);
      for (const value of [NaN, -Infinity]) {
        const bad = positiveDefinite(n);
        bad.data[n + 2] = value;
        expect(() => run(linalg.toRows(bad), good)).toThrow(`${name}: A row 1, column 2 is ${value}`);
        if (binary) expect(() => run(good, bad)).toThrow(`${name}: B row 1, column 2 is ${value}`);
      }
      expectClose(run(good), before, 0);
    }
  });
});
