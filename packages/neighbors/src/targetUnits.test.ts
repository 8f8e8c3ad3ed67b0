import { expectClose } from '@predictors/conformance';
import { expect, it } from 'vitest';
import { knn, localLinear, loess, nadarayaWatson, softNeighbors } from './index';

const x = Array.from({ length: 200 }, (_, i) => i / 200);
const noise = x.map((_, i) => Math.sin(i * i));

it.each([knn, softNeighbors, nadarayaWatson, localLinear, loess])('%o chooses alike in any targets’ units', (make) => {
  const [small, large] = [2 ** -20, 2 ** 20].map((unit) => {
    const Y = x.map((value, i) => [unit * noise[i], Math.sin(12 * value)]);
    return make().fit(x, Y).predictOne(0.13)[1];
  });
  expectClose(large, small, 1e-12);
  expect(Math.abs(large - Math.sin(12 * 0.13))).toBeLessThan(0.15);
});
