import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { kthSmallest } from './kthSmallest';

it('gives what sorting gives, with ties', () => {
  const property = fc.property(fc.array(fc.nat(20), { minLength: 1, maxLength: 200 }), fc.nat(), (list, pick) => {
    const values = Float64Array.from(list);
    const at = pick % list.length;
    expect(kthSmallest(values.slice(), list.length, at + 1)).toBe(values.sort()[at]);
  });
  fc.assert(property, { seed: 1 });
});
