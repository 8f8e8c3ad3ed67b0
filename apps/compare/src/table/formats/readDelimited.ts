import Papa from 'papaparse';
import { plainNumber } from '../cells/plainNumber';
import { checkShape } from '../limits';
import { quote, TableError } from '../TableError';
import type { Cell, Grid } from '../types';
import { guessDelimiter, sampleLines } from './guessDelimiter';

const DELIMITER_NAMES = new Map([
  [',', 'comma'],
  [';', 'semicolon'],
  ['\t', 'tab'],
  ['|', 'bar'],
  [' ', 'space'],
]);

/** A column with more different cells than this gains little by sharing them. */
const MOST_SHARED = 5000;

export function readDelimited(
  whole: string,
  given: string | undefined,
  notes: string[],
  expectedNames?: readonly string[],
): Grid {
  let text = whole.replace(/\r(?!\n)/g, '\n');
  const named = [...DELIMITER_NAMES].find(([, name]) => name === given)?.[0];
  const found = named ?? given ?? guessDelimiter(text, expectedNames);
  const delimiter = found ?? '\t';
  if (delimiter.length !== 1 || Papa.BAD_DELIMITERS.includes(delimiter)) {
    throw new TableError(`--delimiter must be one character, "tab" or "space", not ${quote(delimiter)}.`);
  }
  text = tidyQuotes(text, delimiter);
  if (delimiter === ' ') text = tabulate(text);

  const rows: Cell[][] = [];
  const compact = createCompactor();
  Papa.parse<string[]>(text, {
    delimiter: delimiter === ' ' ? '\t' : delimiter,
    newline: '\n',
    step: ({ data, errors }) => {
      if (errors.length > 0) throw new TableError(`Row ${rows.length + 1} has a quotation mark that is not closed.`);
      checkShape(1, data.length);
      rows.push(data.map(compact));
    },
  });
  if (!found && !expectedNames)
    notes.push('One name stands above the values, so they were read as one column. --delimiter parts them.');
  if (rows.every((row) => row.length === 1)) return { rows, format: 'text in one column' };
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

/** Papa knows neither padding around a quoted cell nor a backslash before a quotation mark, as R writes it. */
function tidyQuotes(text: string, delimiter: string): string {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const doubled = new RegExp(`\\\\"[^"\\s${mark}]`).test(text) ? text.replaceAll('\\"', '""') : text;
  if (delimiter === ' ' || !/ "|" /.test(doubled)) return doubled;
  return doubled.replace(new RegExp(`(^|${mark}) *("[^"]*(?:""[^"]*)*") *(?=${mark}|$)`, 'gm'), '$1$2');
}

/** Papa knows no runs of spaces. In aligned columns a single space may be part of a cell, so tabs part them here. */
function tabulate(text: string): string {
  const lines = sampleLines(text);
  const countRegular = (gap: RegExp) => {
    const widths = lines.map((line) => line.trim().split(gap).length);
    return widths.filter((width) => width > 1 && width === widths[widths.length >> 1]).length;
  };
  const gaps = countRegular(/\s{2,}/) > countRegular(/\s+/) ? /("[^"]*")|[ \t]{2,}/g : /("[^"]*")|[ \t]+/g;
  return text.replace(gaps, (_, quoted) => quoted ?? '\t').replace(/^[ \t]|[ \t]$/gm, '');
}
