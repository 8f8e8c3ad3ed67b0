import type { Matrix } from './contract';
import { fail } from './errors';

/** Checks a matrix's values. Rows of weight 0 may hold anything. */
export type ValueCheck = (caller: string, name: string, matrix: Matrix, weights?: Float64Array) => void;

/** Refuses NaN and infinities. */
export function checkFinite(
  caller: string,
  name: string,
  { cols, data }: Matrix,
  weights?: Float64Array,
  allowMissing?: boolean,
): void {
  for (let at = 0; at < data.length; at++) {
    const value = data[at];
    if (value - value === 0 || (allowMissing && Number.isNaN(value))) continue;
    const row = Math.floor(at / cols);
    if (weights?.[row] === 0) continue;
    const fix =
      value || !/^[Xy]$/.test(name)
        ? 'it must be finite'
        : `use ${name === 'X' ? 'impute() or ' : ''}dropMissing() on missing values`;
    fail(caller, `${name} row ${row}, column ${at % cols} is ${value}; ${fix}`);
  }
}

/** Refuses infinities, and lets NaN through as a missing value. */
export const checkFiniteOrMissing: ValueCheck = (caller, name, matrix, weights) =>
  checkFinite(caller, name, matrix, weights, true);
