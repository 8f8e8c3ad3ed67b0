import { expectClose, flat } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fourier } from '../index';

it('gives the sine and cosine of each harmonic', () => {
  const fitted = fourier({ period: 7, harmonics: 20 }).fit([0], undefined, { names: ['day'] });
  expect(fitted.names.slice(0, 3)).toEqual(['sin1(day)', 'cos1(day)', 'sin2(day)']);
  const property = fc.property(fc.double({ min: -50, max: 50, noNaN: true }), (x) => {
    const angles = Array.from({ length: 20 }, (_, k) => (2 * Math.PI * (k + 1) * x) / 7);
    expectClose(
      fitted.transformOne(x),
      angles.flatMap((angle) => [Math.sin(angle), Math.cos(angle)]),
      1e-12,
    );
  });
  fc.assert(property, { seed: 3 });
});

it('gives exactly 0 for the sine at half the sampling rate, where rounding would pass for a signal', () => {
  const months = Array.from({ length: 500 }, (_, i) => 24_000 + i);
  const Z = fourier({ period: 12, harmonics: 6 }).fit(months).transform(months);
  expect(new Set(flat(Z).filter((_, at) => at % 12 === 10))).toEqual(new Set([0]));
});

it('needs a period', () => {
  expect(() => fourier(undefined as never)).toThrow(/fourier: period/);
  expect(() => fourier({ period: 1, harmonics: 1e9 }).fit([1])).toThrow(/fewer harmonics/);
});
