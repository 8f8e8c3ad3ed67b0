import { bothWays } from '@predictors/conformance';
import { expect, it } from 'vitest';
import { createHeap, withHeap } from './heap';

bothWays('lends zeroed blocks that nested calls leave alone', () => {
  withHeap('test', [64], ({ f64 }, [at]) => f64.fill(7, at / 8, at / 8 + 8));
  withHeap('test', [24, 8], ({ f64 }, [first, second]) => {
    expect([f64[first / 8], first % 16, second - first]).toEqual([0, 0, 32]);
    f64[second / 8] = 3;
    for (const bytes of [64, 8 << 20])
      withHeap('test', [bytes], (inner, [at]) => inner.f64.fill(9, at / 8, (at + bytes) / 8));
    expect(f64[second / 8]).toBe(3);
  });
});

it('takes its blocks back after an error', () => {
  const next = () => withHeap('test', [8], (_, [at]) => at);
  const before = next();
  expect(() => withHeap('test', [800], () => JSON.parse('{'))).toThrow(SyntaxError);
  expect(next()).toBe(before);
});

it('refuses 2 GiB', () => {
  expect(() => createHeap('test', [2 ** 30, 2 ** 30])).toThrow('test: needs 2.0 GiB, and the limit is 2');
});
