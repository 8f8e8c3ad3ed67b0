import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { leastRows } from './leastRows';
import { weightedSelect } from './weightedSelect';

const values = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 1, maxLength: 80, size: 'max' });

it('selects as sorting the repeated values would', () => {
  const property = fc.property(values, fc.integer({ min: 1, max: 200 }), (list, target) => {
    const weights = list.map((_, i) => 1 + (i % 3));
    const sorted = list.flatMap((value, i) => Array(weights[i]).fill(value)).sort((a, b) => a - b);
    expect(weightedSelect(new Float64Array(list), new Float64Array(weights), list.length, target)).toBe(
      sorted[target - 1] ?? sorted.at(-1),
    );
  });
  fc.assert(property, { seed: 7 });
});

it('finds the rows of the least keys', () => {
  const property = fc.property(values, fc.integer({ min: 1, max: 20 }), (list, count) => {
    const keys = new Float64Array(list);
    expect(Float64Array.from(leastRows(keys, count), (row) => keys[row]).sort()).toEqual(
      keys.toSorted().slice(0, count),
    );
  });
  fc.assert(property, { seed: 8 });
});
