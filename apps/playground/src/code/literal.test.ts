import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { literal } from './literal';

it('writes any text, as a key or a value, so that it reads back the same and cannot end a script element', () => {
  const pieces = fc.constantFrom("'", '"', '\\', '\n', '\u2028', '`', '</script>', '__proto__', 'a', ' ', '1');
  const text = fc.string({ unit: pieces, maxLength: 4 });
  fc.assert(
    fc.property(text, text, (name, value) => {
      const source = literal({ [name]: [value, null, -1.5] });
      expect(Object.entries(new Function(`return ${source}`)())).toEqual([[name, [value, null, -1.5]]]);
      expect(source).not.toContain('<');
    }),
    { seed: 1, numRuns: 500, examples: [['__proto__', '']] },
  );
});
