import Papa from 'papaparse';
import { parseDate } from '../cells/parseDate';
import { plainNumber } from '../cells/plainNumber';
import { checkShape } from '../limits';
import { quote, TableError } from '../TableError';
import type { Cell, Grid } from '../types';

const DELIMITER_NAMES = new Map([
  [',', 'comma'],
  [';', 'semicolon'],
  ['\t', 'tab'],
  ['|', 'bar'],
  [' ', 'space'],
]);

/** A column with more different cells than this gains little by sharing them. */
const MOST_SHARED = 5000;
const SPACED_DECIMAL_COMMAS = /^\s*(?:(?:[-+]?[\d.]+,\d+|[^\s,;|]+) +)+(?:[-+]?[\d.]+,\d+|[^\s,;|]+)\s*$/;

export function readDelimited(whole: string, given?: string): Grid {
  let text = whole.replace(/\r(?!\n)/g, '\n');
  const named = [...DELIMITER_NAMES].find(([, name]) => name === given)?.[0];
  const delimiter = named ?? given ?? guessDelimiter(text);
  if (delimiter.length !== 1 || Papa.BAD_DELIMITERS.includes(delimiter)) {
    throw new TableError(`--delimiter must be one character, "tab" or "space", not ${quote(delimiter)}.`);
  }
  // Papa knows neither runs of spaces nor padding before an opening quote.
  if (delimiter === ' ') text = text.replace(/("[^"]*")|[ \t]+/g, (_, quoted) => quoted ?? ' ').replace(/^ | $/gm, '');
  else text = text.replace(/([,;\t|]) +"(?!")/g, '$1"');

  const rows: Cell[][] = [];
  const compact = createCompactor();
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors }) => {
      if (errors.length > 0) throw new TableError(`Row ${rows.length + 1} has a quotation mark that is not closed.`);
      checkShape(1, data.length);
      rows.push(data.map(compact));
    },
  });
  const name = DELIMITER_NAMES.get(delimiter);
  return { rows, delimiter, format: `text separated by ${name ? `${name}s` : quote(delimiter)}` };
}

/** Most of the time to read a large file would go on its millions of strings, so few of them are kept. */
function createCompactor(): (padded: string, column: number) => Cell {
  const seen: Map<string, string>[] = [];
  return (padded, column) => {
    const cell = padded.trim();
    const number = plainNumber(cell);
    if (number !== undefined) return number;
    seen[column] ??= new Map();
    if (seen[column].size > MOST_SHARED) return cell;
    const shared = seen[column].get(cell);
    if (shared === undefined) seen[column].set(cell, cell);
    return shared ?? cell;
  };
}

/** Papa judges by ten lines, so it is shown ones from below any titles, without quoted text and decimal commas. */
function guessDelimiter(text: string): string {
  const lines = text
    .slice(0, 2 ** 20)
    .replace(/"[^"]*"/g, 'text')
    .split('\n', 200)
    .filter((line) => /^\s*[^#\s]/.test(line));
  if (lines.some((line) => line.includes(',')) && lines.every((line) => SPACED_DECIMAL_COMMAS.test(line))) return ' ';
  const start = Math.floor(lines.length / 2);
  const body = lines.slice(start, start + Math.min(10, Math.ceil(lines.length / 4))).join('\n');
  const sample = body.replace(/(?<=^|[;\t|])([^,;\t|\n]*\d),(?=\d[^,;\t|\n]*(?:[;\t|]|$))/gm, '$1');
  const { meta, errors } = Papa.parse(sample, { newline: '\n', delimitersToGuess: ['\t', ';', ',', '|'] });
  const isSpaced = !body.includes(',') && /\S[ \t]+\S/.test(body) && !parseDate(lines[start].trim());
  return errors.length > 0 && isSpaced ? ' ' : meta.delimiter;
}
