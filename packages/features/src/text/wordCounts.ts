import { checkOptions, fail, flag, type Step, type StepOptions, wholeNumber } from '@predictors/core';
import { readList } from '../transform/createTransform';
import { readStepWeights } from '../transform/readStep';
import { checkSize } from '../transform/size';
import { splitWords } from './splitWords';
import { type Texts, type WordCountsTransform, wordCountsTransform } from './wordCountsTransform';

export interface WordCountsOptions {
  /** The vocabulary is this many words, those found in the most texts. The default is 1000. */
  readonly maxWords?: number;
  /** Multiplies each count by 1 + ln((1 + n)/(1 + texts with the word)), and scales each row to length 1. */
  readonly tfidf?: boolean;
}

/**
 * Counts each text's words, with a column for each word of a vocabulary learned in training.
 * Other words are ignored, and a missing text has none. O(characters + n · maxWords).
 *
 * @example
 * pipeline([wordCounts({ tfidf: true })], ridge()).fit(reviews, stars);
 */
export function wordCounts(options?: WordCountsOptions): Step<Texts, WordCountsTransform> {
  const { maxWords = 1000, tfidf } = checkOptions('wordCounts', options, { maxWords: wholeNumber(1), tfidf: flag });
  return Object.freeze({
    fit(X: Texts, _y?: unknown, stepOptions?: StepOptions) {
      const texts = readList('wordCounts', X);
      const weights = readStepWeights('wordCounts', X, stepOptions);
      const tallies = new Map<string, { word: string; texts: number; lastRow: number }>();
      let total = 0;
      for (let row = 0; row < texts.length; row++) {
        if (weights?.[row] === 0) continue;
        total++;
        for (const word of splitWords(texts[row], row)) {
          const tally = tallies.get(word);
          if (!tally) tallies.set(word, { word, texts: 1, lastRow: row });
          else if (tally.lastRow < row) {
            tally.texts++;
            tally.lastRow = row;
          }
        }
      }
      if (!tallies.size) fail('wordCounts', 'X has no words');
      const kept = [...tallies.values()]
        .sort((a, b) => b.texts - a.texts || (a.word < b.word ? -1 : 1))
        .slice(0, maxWords)
        .sort((a, b) => (a.word < b.word ? -1 : 1));
      checkSize('wordCounts', texts.length, kept.length, 'lower maxWords');
      return wordCountsTransform({
        words: kept.map(({ word }) => word),
        idf: tfidf ? kept.map((tally) => 1 + Math.log((1 + total) / (1 + tally.texts))) : undefined,
        field: stepOptions?.names?.[0],
      });
    },
  });
}
