import Papa from 'papaparse';
import { parseDate } from '../cells/parseDate';
import { checkShape } from '../limits';
import { quote, TableError } from '../TableError';
import type { Grid } from '../types';

const DELIMITER_NAMES = new Map([
  [',', 'comma'],
  [';', 'semicolon'],
  ['\t', 'tab'],
  ['|', 'bar'],
  [' ', 'space'],
]);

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

  const rows: string[][] = [];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors }) => {
      if (errors.length > 0) throw new TableError(`Row ${rows.length + 1} has a quotation mark that is not closed.`);
      checkShape(1, data.length);
      for (let j = 0; j < data.length; j++) data[j] = data[j].trim();
      rows.push(data);
    },
  });
  const name = DELIMITER_NAMES.get(delimiter);
  return { rows, delimiter, format: `text separated by ${name ? `${name}s` : quote(delimiter)}` };
}

/** Papa judges by ten lines, so it is shown ones from below any titles, without quoted text and decimal commas. */
function guessDelimiter(text: string): string {
  const lines = text
    .slice(0, 2 ** 20)
    .replace(/"[^"]*"/g, 'text')
    .split('\n', 200)
    .filter((line) => /^\s*[^#\s]/.test(line));
  const start = Math.floor(lines.length / 2);
  const body = lines.slice(start, start + Math.min(10, Math.ceil(lines.length / 4))).join('\n');
  const sample = body.replace(/(?<=^|[;\t|])([^,;\t|\n]*\d),(?=\d[^,;\t|\n]*(?:[;\t|]|$))/gm, '$1');
  const { meta, errors } = Papa.parse(sample, { newline: '\n', delimitersToGuess: ['\t', ';', ',', '|'] });
  const isSpaced = !body.includes(',') && /\S[ \t]+\S/.test(body) && !parseDate(lines[start].trim());
  return errors.length > 0 && isSpaced ? ' ' : meta.delimiter;
}
