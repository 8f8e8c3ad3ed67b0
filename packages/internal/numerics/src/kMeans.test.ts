import { createRandom, readMatrix } from '@predictors/core';
import { expect, it } from 'vitest';
import { kMeans } from './kMeans';

const matrix = (rows: number[][]) => readMatrix('test', 'X', rows);
const random = createRandom(3);
const cloud = Array.from({ length: 200 }, () => [random(), random()]);

it.each([1, 1e-200, 1e200])('finds separate groups at scale %d', (scale) => {
  const { centers, labels, weights } = kMeans(matrix([0, 2, 1000, 1002, 1004, 5000].map((x) => [x * scale])), 3);
  expect(Array.from(labels, (c) => Math.round(centers.data[c] / scale))).toEqual([1, 1, 1002, 1002, 1002, 5000]);
  expect([...weights].sort()).toEqual([1, 2, 3]);
});

it('ends with each row at its nearest centre', () => {
  const { centers, labels } = kMeans(matrix(cloud), 12, { iterations: 200 });
  for (const [i, [x, y]] of cloud.entries()) {
    const distances = Array.from({ length: 12 }, (_, c) =>
      Math.hypot(x - centers.data[2 * c], y - centers.data[2 * c + 1]),
    );
    expect(distances[labels[i]]).toBe(Math.min(...distances));
  }
});

it('gives each distinct row once when there are too few', () => {
  const { centers, weights } = kMeans(matrix([0.1, 1.7e12, 0.1, 0.1, 1.7e12].map((x) => [x])), 4);
  expect([...centers.data.toSorted()]).toEqual([0.1, 1.7e12]);
  expect([...weights].sort()).toEqual([2, 3]);
});

it('takes weights as repeated rows, and follows its seed', () => {
  const weights = Float64Array.from(cloud, (_, i) => 1 + (i % 3));
  const { data } = kMeans(matrix(cloud), 7, { weights }).centers;
  const repeated = kMeans(matrix(cloud.flatMap((row, i) => Array(weights[i]).fill(row))), 7).centers.data;
  for (const [at, value] of data.entries()) expect(repeated[at]).toBeCloseTo(value, 12);
  expect(kMeans(matrix(cloud), 7, { weights, seed: 9 }).centers.data).not.toEqual(data);
});
