import { expectClose } from '@predictors/conformance';
import { expect, it } from 'vitest';
import { meanScaling, medianScaling } from './scaling';

it('finds the weighted mean and deviation at any scale', () => {
  for (const unit of [1e-200, 1, 1e200]) {
    const scaling = meanScaling(Float64Array.of(0, 4 * unit), Float64Array.of(1.5, 0.5));
    expectClose(scaling, [unit, Math.sqrt(3) * unit], 1e-15 * unit);
  }
});

it('takes a column that varies only by rounding as constant', () => {
  expect(meanScaling(Float64Array.of(0.3, 0.1 + 0.2), Float64Array.of(1, 1))[1]).toBe(0);
});

it('finds the median deviation among the rows that deviate', () => {
  expect(medianScaling(Float64Array.of(1, 3, 4, 6, 1e9))).toEqual([4, 1.4826 * 3]);
  expect(medianScaling(Float64Array.of(0, 0, 0, 0, 2))).toEqual([0, 1.4826 * 2]);
  expect(medianScaling(Float64Array.of(7, 7))).toEqual([7, 0]);
});
