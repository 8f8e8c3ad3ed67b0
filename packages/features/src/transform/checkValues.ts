import type { Matrix, ValueCheck } from '@predictors/core';

/** The engine compiles a short function that is called often better than one long loop. */
const RUN = 4096;

/** Runs `check` only where a sum shows that some value may not be finite. Summing is faster than testing each. */
export function checkValues(caller: string, X: Matrix, check: ValueCheck, weights?: Float64Array): void {
  const { data } = X;
  let start = 0;
  while (start < data.length && hasFiniteSum(data, start, Math.min(start + RUN, data.length))) start += RUN;
  if (start < data.length) check(caller, 'X', X, weights);
}

function hasFiniteSum(data: Float64Array, start: number, end: number): boolean {
  let sum = 0;
  let at = start;
  for (; at + 3 < end; at += 4) sum += data[at] + data[at + 1] + (data[at + 2] + data[at + 3]);
  for (; at < end; at++) sum += data[at];
  return sum - sum === 0;
}
