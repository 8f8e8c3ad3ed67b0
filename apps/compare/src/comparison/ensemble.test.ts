import { expect, it } from 'vitest';
import { chooseShares } from './ensemble';

const y = new Float64Array(400);
/** Errors of different frequencies are orthogonal. */
const wave = (frequency: number, size: number) => y.map((_, i) => size * Math.cos((2 * Math.PI * frequency * i) / 400));
const near = (shares: number[]) => shares.map((share) => expect.closeTo(share, 9));

it.each([1, 1e-200, 1e200])('weighs independent errors by their inverse variances, in units of %d', (unit) => {
  expect(chooseShares([wave(1, unit), wave(2, 2 * unit)], y)).toEqual(near([0.8, 0.2]));
});

it('splits a share between twins, and drops a member that adds little', () => {
  const [first, twin, other, poor] = chooseShares([wave(1, 1), wave(1, 1), wave(2, 1), wave(3, 10)], y);
  // The penalty of 20/400 makes the twins' variance 1 + 0.05/2 beside the other's 1.05.
  expect([first, twin, other]).toEqual(near([0.525 / 2.075, 0.525 / 2.075, 1.025 / 2.075]));
  expect(poor).toBe(0);
});

it('takes an exact member alone', () => {
  expect(chooseShares([wave(1, 1), y, y], y)).toEqual([0, 1, 0]);
  expect(chooseShares([wave(1, 1e150), wave(2, 1e-150)], y)).toEqual([0, 1]);
});
