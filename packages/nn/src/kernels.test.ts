import { bothWays, expectClose } from '@predictors/conformance';
import { createHeap, link } from '@predictors/core';
import { backpropagationKernel } from './kernels/generated/backpropagation';

function withNumbers(values: number[]) {
  const [heap, [at]] = createHeap('test', [4 * values.length]);
  const numbers = new Float32Array(heap.f64.buffer, at, values.length);
  numbers.set(values);
  return { ...link(heap, backpropagationKernel), at, numbers };
}

bothWays('squash is tanh or the sigmoid to 32-bit precision', () => {
  const points = [-1e30, 1e30, ...Array.from({ length: 798 }, (_, i) => (i - 400) / 16)];
  const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
  for (const [k, curve] of [[1, Math.tanh] as const, [0.5, sigmoid] as const]) {
    const { squash, at, numbers } = withNumbers(points);
    squash(at, points.length, k);
    expectClose(numbers, points.map(curve), 5e-7);
  }
});

bothWays('adam takes the published step, and clears the gradient', () => {
  const [theta, gradient, mean, square] = [2, 0.5, -0.25, 4];
  const fourOfEach = (values: number[]) => values.flatMap((value) => [value, value, value, value]);
  const { adam, at, numbers } = withNumbers(fourOfEach([theta, gradient, mean, square]));
  adam(at, 4, 4, 0.3, 0.125, 0.1, 0.01);
  const g = gradient + 0.125 * theta;
  const m = 0.9 * mean + 0.1 * g;
  const v = 0.99 * square + 0.01 * g * g;
  expectClose(numbers, fourOfEach([theta - (0.3 * m) / Math.sqrt(v), 0, m, v]), 5e-7);
});
