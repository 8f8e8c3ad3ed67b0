import { fail, show } from '@predictors/core';

// Scripts written without spaces give a word for each character. `Intl.Segmenter` would do better, but its
// dictionaries differ between engines, and a saved model must find the same words everywhere.
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]\p{M}*|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}])[\p{L}\p{N}]\p{M}*(?:'(?=\p{L}))?)+/gu;

/** The same rule where all is ASCII, at a fraction of the cost. */
const ASCII_WORD = /[a-z\d]+(?:'[a-z][a-z\d]*)*/g;

/** A text's words in lower case: runs of letters and digits, with their marks and inner apostrophes. */
export function splitWords(text: unknown, row: number): readonly string[] {
  if (text === null || text === undefined) return [];
  if (typeof text !== 'string') fail('wordCounts', `X row ${row} is ${show(text)}, not text`, TypeError);
  const isAscii = !/[\u0080-\uffff]/.test(text);
  const plain = isAscii ? text : text.normalize('NFKC').replaceAll('’', "'");
  return plain.toLowerCase().match(isAscii ? ASCII_WORD : WORD) ?? [];
}
