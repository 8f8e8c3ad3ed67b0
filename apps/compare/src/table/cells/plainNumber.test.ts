import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainNumber } from './plainNumber';

it('gives only a number that prints as the text', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^-?[0-9]{0,9}\.?0{0,7}[0-9]{0,8}$/),
      (text) => `${plainNumber(text) ?? text}` === text,
    ),
    { seed: 1, numRuns: 5000 },
  );
});

it('takes ordinary numbers, and leaves what could be thousands', () => {
  const texts = ['0', '-12', '0.125', '-48.85661', '1234.567', '1.234', '1.2.3', ''];
  expect(texts.map(plainNumber)).toEqual([0, -12, 0.125, -48.85661, 1234.567, undefined, undefined, undefined]);
});
