import {
  checkOptions,
  fail,
  listOf,
  oneOf,
  type Records,
  type Step,
  type StepOptions,
  show,
  text,
  wholeNumber,
} from '@predictors/core';
import { readList } from '../transform/createTransform';
import { readStepWeights } from '../transform/readStep';
import { checkSize } from '../transform/size';
import { chooseLevels, FEW_LEVELS } from './chooseLevels';
import { type EncodeTransform, encodeTransform, type Field } from './encodeTransform';
import { type Survey, surveyFields } from './surveyFields';
import { refuseStray, refuseValue } from './values';

const DECLARED_TYPES = { numeric: 'number', categorical: 'category', dates: 'date' } as const;

export interface EncodeOptions {
  /** Fields to read as numbers, whatever they look like. */
  readonly numeric?: readonly string[];
  /** Fields to read as categories, with a column for every level. */
  readonly categorical?: readonly string[];
  /** Fields to read as dates. Numbers in them are milliseconds since 1970. */
  readonly dates?: readonly string[];
  /** Fields to leave out. */
  readonly drop?: readonly string[];
  /** A category not seen in training is all zeros (`'ignore'`, the default) or is refused (`'error'`). */
  readonly unknown?: 'ignore' | 'error';
  /** More spellings of a missing value, such as `'NA'` or `'-999'`. */
  readonly missing?: readonly string[];
  /** The most columns for one category; the commonest levels get them. */
  readonly maxLevels?: number;
}

/**
 * Turns records into numbers, by a schema that it learns and saves. A number or boolean is one column, a date is
 * one column of milliseconds since 1970, and a category is a 0/1 column for each level, named `field=level`.
 * A missing number or date is NaN, and a missing category is all zeros. O(n · columns).
 *
 * @example
 * pipeline([encode({ drop: ['id'] }), impute()], ridge()).fit(houses, 'price');
 */
export function encode(options?: EncodeOptions): Step<Records, EncodeTransform> {
  const names = listOf(text);
  const checked = checkOptions('encode', options, {
    numeric: names,
    categorical: names,
    dates: names,
    drop: names,
    unknown: oneOf('ignore', 'error'),
    missing: names,
    maxLevels: wholeNumber(1),
  });
  const { unknown, maxLevels } = checked;
  const missing = checked.missing?.map((word) => word.trim()) ?? [];
  const declared = new Map<string, string>();
  for (const option of ['numeric', 'categorical', 'dates', 'drop'] as const) {
    for (const name of checked[option] ?? []) {
      const earlier = declared.get(name) ?? option;
      if (earlier !== option) fail('encode', `${show(name)} is listed in both ${earlier} and ${option}`);
      declared.set(name, option);
    }
  }

  return Object.freeze({
    reads: 'records',
    fit(X: Records, y?: unknown, stepOptions?: StepOptions) {
      const records = readList('encode', X);
      const weights = readStepWeights('encode', X, stepOptions);
      const surveys = surveyFields(records, weights, missing, (name) =>
        name === y || declared.has(name) ? 'skip' : 'infer',
      );
      const types = new Map<string, Field['type']>();
      for (const [name, survey] of surveys) {
        const option = declared.get(name);
        if (name === y || option === 'drop') continue;
        types.set(name, survey ? inferType(name, survey) : DECLARED_TYPES[option as keyof typeof DECLARED_TYPES]);
      }
      for (const name of typeof y === 'string' ? [y, ...declared.keys()] : declared.keys()) {
        if (!surveys.has(name) && (name === y || declared.get(name) !== 'drop')) {
          fail('encode', `X has no column ${show(name)}; it has ${[...surveys.keys()].slice(0, 20).join(', ')}`);
        }
      }

      // Only words have been tallied so far, and these categories have other values too.
      const untallied = (name: string, survey = surveys.get(name)) =>
        types.get(name) === 'category' && (!survey || survey.numbers + survey.dates > 0);
      const tallies = [...types.keys()].some((name) => untallied(name))
        ? surveyFields(records, weights, missing, (name) => (untallied(name) ? 'tally' : 'skip'))
        : surveys;
      const schema = Array.from(types, ([name, type]): Field => {
        if (type !== 'category') return { name, type };
        const { words } = (tallies.get(name) ?? surveys.get(name)) as Survey;
        const { levels, rare } = chooseLevels(words, declared.has(name), maxLevels);
        if (!levels.length) return { name, type: words.size ? 'identifier' : 'empty' };
        return { name, type, levels, rare: unknown === 'error' && rare.length ? rare : undefined };
      });

      const cols = schema.reduce((sum, { type, levels }) => sum + (levels?.length ?? +/number|date/.test(type)), 0);
      if (schema.length && !cols) {
        const found = schema.slice(0, 20).map(({ name, type }) => `${show(name)} (${type})`);
        fail('encode', `X has no usable column, only ${found.join(', ')}; see categorical, or wordCounts() for text`);
      }
      checkSize('encode', records.length, cols, 'set maxLevels, or drop a column of many levels');
      return encodeTransform({ schema, unknown, missing: checked.missing && missing });
    },
  });
}

/** How R, spreadsheets and databases write a gap. */
const GAP = /^\s*(#?n\/?a|nan|null|\?)\s*$/i;
/** A number with a currency sign, a percent sign or a comma. */
const FORMATTED = /^\s*[-+(]?\p{Sc}?[-+ ]?\d[\d,.]{0,30}\s?[%\p{Sc}]?\)?\s*$/u;

function inferType(name: string, { numbers, dates, words, leadingZero, firstWord }: Survey): Field['type'] {
  if (!(numbers + dates + words.size)) return 'empty';
  let wordRows = 0;
  let quantities = 0;
  let gaps = 0;
  for (const [word, { count }] of words) {
    wordRows += count;
    if (GAP.test(String(word))) gaps++;
    else if (FORMATTED.test(String(word)) && /[,%\p{Sc}]/u.test(String(word))) quantities++;
  }
  // As a category or an identifier, such a field would lose its meaning without a word.
  if (quantities > FEW_LEVELS && quantities + gaps === words.size) {
    refuseValue(
      firstWord,
      name,
      words.keys().next().value,
      'not a plain number; convert the column, or list it in categorical or drop',
    );
  }
  // Numbers that are a small share of the rows, or fewer than the different words, are names like the rest.
  const isNamed = words.size > numbers + dates || (wordRows > 9 * (numbers + dates) && gaps < words.size);
  // Postcodes and the like: no quantity is padded with zeros.
  if (isNamed || leadingZero) return 'category';
  if (words.size) refuseStray(firstWord, name, words.keys().next().value, dates > numbers);
  return dates > numbers ? 'date' : 'number';
}
