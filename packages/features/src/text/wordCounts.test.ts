import { expectClose, flat } from '@predictors/conformance';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import expected from '../fixtures/expected.json';
import { wordCounts } from '../index';
import { splitWords } from './splitWords';

it('gives scikit-learn’s tf-idf', () => {
  const { texts, words, rows } = expected.tfidf;
  const fitted = wordCounts({ tfidf: true }).fit(texts);
  expect(fitted.names).toEqual(words);
  expectClose(fitted.transform(texts), rows, 1e-15);
  expect(flat(fitted.transformOne('nothing known'))).toEqual(words.map(() => 0));
});

it('keeps the words found in the most texts, and counts no others', () => {
  const fitted = wordCounts({ maxWords: 2 }).fit(['z z z z b', 'constructor b', 'b constructor']);
  expect(fitted.words).toEqual(['b', 'constructor']);
  expect(flat(fitted.transform(['B, b! z constructor', null]))).toEqual([2, 1, 0, 0]);
});

it('splits words of any script', () => {
  expect(splitWords('Café cafe\u0301 ПРИВЕТ l’été हिन्दी 東京ﾀﾜｰ 42!', 0)).toEqual([
    'café',
    'café',
    'привет',
    "l'été",
    'हिन्दी',
    '東',
    '京',
    'タワー',
    '42',
  ]);
});

it('splits ASCII text as it splits any other', () => {
  const text = fc.string({ unit: fc.constantFrom(..."aB1' _-.") });
  fc.assert(
    fc.property(text, (ascii) => void expect(splitWords(`${ascii} é`, 0)).toEqual([...splitWords(ascii, 0), 'é'])),
    { seed: 7 },
  );
});

it('refuses what is not text, and texts with no words', () => {
  expect(() => wordCounts().fit(['a', 5 as never])).toThrow(/row 1 is 5, not text/);
  expect(() => wordCounts().fit(['', '!'])).toThrow(/no words/);
});
