import { isDate, readDate } from '@predictors/numerics/readDate';
import { checkRecord, isMissing, isMissingOr, readNumber, refuseValue } from './values';

/** What one field holds in the training rows. */
export interface Survey {
  numbers: number;
  dates: number;
  /** How often each text occurs that is neither, or each value if all are tallied. */
  readonly words: Map<unknown, { count: number }>;
  readonly talliesAll: boolean;
  /** The length of the field's values while all are digits of one length, or else −1. */
  codeLength: number;
  leadingZero: boolean;
  /** The first row that holds a word. */
  firstWord: number;
}

/** Surveys the fields of the rows that count, in the order in which they first appear. */
export function surveyFields(
  records: ArrayLike<unknown>,
  weights: Float64Array | undefined,
  missing: readonly string[],
  treatment: (name: string) => 'skip' | 'infer' | 'tally',
): Map<string, Survey | undefined> {
  const surveys = new Map<string, Survey | undefined>();
  const lastKeys: string[] = [];
  const lastSurveys: (Survey | undefined)[] = [];
  for (let row = 0; row < records.length; row++) {
    if (weights?.[row] === 0) continue;
    const record = records[row];
    checkRecord('encode', record, row);
    let position = 0;
    for (const key in record) {
      if (lastKeys[position] !== key) {
        if (!surveys.has(key)) surveys.set(key, startSurvey(treatment(key)));
        lastKeys[position] = key;
        lastSurveys[position] = surveys.get(key);
      }
      const survey = lastSurveys[position++];
      if (!survey) continue;
      const value = record[key];
      if (typeof value === 'number' && !survey.talliesAll && !missing.length) survey.numbers += +!Number.isNaN(value);
      else note(survey, value, missing, row, key);
    }
  }
  return surveys;
}

function startSurvey(treatment: string): Survey | undefined {
  if (treatment === 'skip') return undefined;
  const talliesAll = treatment === 'tally';
  return { numbers: 0, dates: 0, words: new Map(), talliesAll, codeLength: 0, leadingZero: false, firstWord: -1 };
}

function note(survey: Survey, value: unknown, missing: readonly string[], row: number, name: string): void {
  const tally = survey.words.size ? survey.words.get(value) : undefined;
  if (tally) tally.count++;
  else if (missing.length && isMissingOr(missing, value)) return;
  else if (!survey.talliesAll && !Number.isNaN(readNumber(value))) {
    survey.numbers++;
    if (survey.codeLength >= 0) noteCode(survey, value);
  } else if (isMissing(value)) return;
  else if (!survey.talliesAll && !Number.isNaN(readDate(value))) survey.dates++;
  else if (Object(value) === value && !isDate(value)) {
    refuseValue(row, name, value, 'not a number, date or category; flatten it, or list the column in drop');
  } else {
    if (!survey.words.size) survey.firstWord = row;
    survey.words.set(value, { count: 1 });
  }
}

function noteCode(survey: Survey, value: unknown): void {
  const fits =
    typeof value === 'string' && value.length === (survey.codeLength || value.length) && /^\d\d+$/.test(value);
  survey.codeLength = fits ? value.length : -1;
  survey.leadingZero = fits && (survey.leadingZero || value[0] === '0');
}
