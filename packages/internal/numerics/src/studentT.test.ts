import { expect, it } from 'vitest';
import { studentBound, studentTail } from './studentT';

it.each([0, 0.3, 1.7, 1.8, 12, 1e5])('matches the closed forms for 1 and 2 degrees of freedom at t = %d', (t) => {
  const root = Math.sqrt(2 + t * t);
  expect(studentTail(t, 1) / ((2 / Math.PI) * Math.atan(1 / t))).toBeCloseTo(1, 12);
  expect(studentTail(-t, 2) / (2 / (root * (root + t)))).toBeCloseTo(1, 12);
});

it('approaches the normal bound as z + (z³ + z) / 4ν', () => {
  const z = 1.959963984540054;
  for (const freedom of [1e5, 1e7])
    expect(studentBound(0.95, freedom)).toBeCloseTo(z + (z ** 3 + z) / (4 * freedom), 8);
});
