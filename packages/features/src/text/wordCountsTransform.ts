import { checkParameters, type Numbers, restoreNumbers, saveNumbers, text, type Versioned } from '@predictors/core';
import { type Features, listTransform } from '../transform/createTransform';
import { readList, restoreNames } from '../transform/readStep';
import { splitWords } from './splitWords';

export type Texts = readonly (string | null | undefined)[];

export interface WordCountsTransform extends Features<Texts> {
  readonly words: readonly string[];
}

interface WordCountsParameters extends Versioned {
  readonly words: readonly string[];
  /** Each word's weight, for tf-idf. */
  readonly idf?: Numbers;
  /** Where the texts came from. Columns are then named `field:word`. */
  readonly field?: string;
}

export function wordCountsTransform(parameters: WordCountsParameters): WordCountsTransform {
  const kind = 'wordCountsTransform';
  const { field, ...given } = checkParameters(kind, 1, parameters, { words: 0, idf: 0, field: text });
  const words = restoreNames(kind, 'words', given.words);
  const idf = given.idf === undefined ? undefined : restoreNumbers(kind, 'idf', given.idf, words.length);
  const places = new Map(words.map((word, k) => [word, k]));
  const names = field ? words.map((word) => `${field}:${word}`) : words;
  const toJSON = () => ({ kind, version: 1, words, ...(idf && { idf: saveNumbers(idf) }), ...(field && { field }) });
  return listTransform('wordCounts', names, { words, toJSON }, readList, (item, row, out, at) => {
    const found: number[] = [];
    for (const word of splitWords(item, row)) {
      const k = places.get(word);
      if (k !== undefined && !out[at + k]++) found.push(k);
    }
    if (!idf) return;
    let squares = 0;
    for (const k of found) {
      out[at + k] *= idf[k];
      squares += out[at + k] * out[at + k];
    }
    for (const k of found) out[at + k] /= Math.sqrt(squares) || 1;
  });
}
