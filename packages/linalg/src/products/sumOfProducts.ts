import { link, withHeap } from '@predictors/core';
import { factorKernel } from '../kernels/generated/factor';

/** This many numbers of each operand stay in the nearest cache. */
const RUN = 1536;

/** Σ xᵢyᵢ. Long vectors pass through the heap a run at a time; shorter ones do not repay the copying. */
export function sumOfProducts(caller: string, x: Float64Array, y: Float64Array): number {
  const n = x.length;
  if (n >= RUN / 2) return sumInRuns(caller, x, y);
  let sum = 0;
  for (let i = 0; i < n; i++) sum += x[i] * y[i];
  return sum;
}

function sumInRuns(caller: string, x: Float64Array, y: Float64Array): number {
  const bytes = 8 * Math.min(RUN, x.length);
  return withHeap(caller, [bytes, bytes], (heap, { 0: xAt, 1: yAt }) => {
    const { dot } = link(heap, factorKernel);
    let sum = 0;
    for (let start = 0; start < x.length; start += RUN) {
      const run = x.subarray(start, start + RUN);
      heap.f64.set(run, xAt / 8);
      if (y !== x) heap.f64.set(y.subarray(start, start + RUN), yAt / 8);
      sum += dot(xAt, y === x ? xAt : yAt, run.length);
    }
    return sum;
  });
}
