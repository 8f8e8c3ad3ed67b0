import type { Matrix, Numbers, Rows } from '@predictors/core';
import { expect } from 'vitest';

type Values = number | Matrix | Rows | Numbers;

/** Every number of a value, in row order. */
export function flat(values: Values): number[] {
  if (typeof values === 'number') return [values];
  return 'data' in values ? Array.from(values.data) : Array.from<number | Numbers>(values).flatMap(flat);
}

/** Equal in length, and each number within an absolute `tolerance`. NaN is close to nothing. */
export function expectClose(actual: Values, expected: Values, tolerance: number, label = 'values'): void {
  const [got, wanted] = [flat(actual), flat(expected)];
  expect(got.length, `${label}: length`).toBe(wanted.length);
  const at = got.findIndex((x, i) => x !== wanted[i] && !(Math.abs(x - wanted[i]) <= tolerance));
  expect(at, `${label}[${at}] is ${got[at]}, expected ${wanted[at]} within ${tolerance}`).toBe(-1);
}
