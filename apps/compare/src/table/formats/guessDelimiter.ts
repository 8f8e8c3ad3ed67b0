import Papa from 'papaparse';
import { parseDate } from '../cells/parseDate';
import { parseNumber } from '../cells/parseNumber';
import { fold } from '../findColumn';

const SPACED_DECIMAL_COMMAS = /^\s*(?:(?:[-+]?[\d.]+,\d+|[^\s,;|]+) +)+(?:[-+]?[\d.]+,\d+|[^\s,;|]+)\s*$/;
/** A longer line above the numbers is taken for a title. */
const SHORT_NAME = /^[^\s,;|]+(?: [^\s,;|]+){0,2}$/;

/** The first lines, without comments, empty lines and quoted text. */
export function sampleLines(text: string): string[] {
  return text
    .slice(0, 2 ** 20)
    .replace(/"[^"]*"/g, 'text')
    .split('\n', 200)
    .filter((line) => /^\s*[^#\s]/.test(line));
}

/**
 * Papa judges by ten lines, so it is shown ones from below any titles, without quoted text and decimal commas.
 * Gives nothing for one column whose cells hold a comma or a space, as 1,5 and 12 € do.
 */
export function guessDelimiter(text: string, expectedNames: readonly string[] = []): string | undefined {
  const lines = sampleLines(text);
  if (isOneColumn(text, lines, expectedNames)) return undefined;
  const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
  if (count(/,/) > 0 && count(SPACED_DECIMAL_COMMAS) === lines.length) return ' ';
  if (isCommaHeaded(lines)) return ',';
  const start = Math.floor(lines.length / 2);
  const body = lines.slice(start, start + Math.min(10, Math.ceil(lines.length / 4))).join('\n');
  const sample = body.replace(/(?<=^|[;\t|])([^,;\t|\n]*\d),(?=\d[^,;\t|\n]*(?:[;\t|]|$))/gm, '$1');
  // Cells often hold commas, and seldom the other delimiters.
  const commasAreText = count(/[^,]\t|[;|]/) >= Math.max(count(/,/), lines.length / 2);
  const delimitersToGuess = commasAreText ? ['\t', ';', '|'] : ['\t', ';', ',', '|'];
  const { meta, errors } = Papa.parse(sample, { newline: '\n', delimitersToGuess });
  const isSpaced = !body.includes(',') && /\S[ \t]+\S/.test(body) && /\d/.test(body) && !parseDate(lines[start].trim());
  return errors.length > 0 && isSpaced ? ' ' : meta.delimiter;
}

/** Whether every line has the same commas, and only the header has no other delimiter, as with cells such as a;b. */
function isCommaHeaded([header = '', ...rows]: string[]): boolean {
  const width = header.split(',').length;
  return (
    /\D,\S/.test(header) &&
    !/[;\t|]/.test(header) &&
    rows.length > 0 &&
    rows.every((row) => row.split(',').length === width)
  );
}

function isOneColumn(text: string, padded: string[], expectedNames: readonly string[]): boolean {
  const lines = padded.map((line) => line.trim());
  const isValue = (line: string) => (parseNumber(line) ?? parseDate(line)) !== undefined;
  const first = lines.findIndex(isValue);
  const values = lines.filter(isValue).join('\n');
  if (first < 1 || !/[, ]/.test(values) || values.split('\n').length <= (lines.length - first) / 2) return false;
  if (lines.slice(first).some((line) => /\d[,;\t| ]+[-.]?\d/.test(line) && !isValue(line))) return false;
  const name = lines[first - 1];
  if (expectedNames.length > 0) return expectedNames.length === 1 && fold(expectedNames[0]) === fold(name);
  const isSetApart = [`${name}\n\n`, `${name}\r\n\r\n`].some((title) => text.startsWith(title));
  return SHORT_NAME.test(name) && !isSetApart && (values.includes(',') || !name.includes(' '));
}
