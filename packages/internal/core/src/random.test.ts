import { expect, it } from 'vitest';
import { createRandom, normal, shuffle } from './random';

it('shuffles into every order equally often, from neighbouring seeds', () => {
  const counts = new Map();
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffle([1, 2, 3], createRandom(seed)).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  // 20.5 is the 99.9th percentile of χ² with 5 degrees of freedom.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(20.5);
});

it('draws normal numbers with the right moments', () => {
  const random = createRandom();
  const draws = Array.from({ length: 100_000 }, () => normal(random));
  const moment = (power) => draws.reduce((sum, x) => sum + x ** power, 0) / draws.length;
  expect(moment(1)).toBeCloseTo(0, 1);
  expect(moment(2)).toBeCloseTo(1, 1);
  expect(moment(4) / 3).toBeCloseTo(1, 1);
});
