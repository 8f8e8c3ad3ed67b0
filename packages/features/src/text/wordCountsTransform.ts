import { type Numbers, text, type Versioned } from '@predictors/core';
import { type Features, listTransform } from '../transform/createTransform';
import { numbers, optional, restore, strings } from '../transform/restore';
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

/** What `wordCounts` learns, from its parameters. */
export function wordCountsTransform(parameters: WordCountsParameters): WordCountsTransform {
  const kind = 'wordCountsTransform';
  const saved = restore(kind, parameters, { words: strings, idf: optional(numbers), field: optional(text) });
  const { words, idf, field } = saved;
  if (idf) numbers(kind, 'idf', idf, words.length);
  const places = new Map(words.map((word, k) => [word, k]));
  const names = field ? words.map((word) => `${field}:${word}`) : words;
  return listTransform('wordCounts', saved, names, (item, row, out, at) => {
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
