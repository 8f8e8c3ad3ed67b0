import { detect } from 'jschardet';
import { quote, TableError } from '../TableError';
import type { Grid, ReadOptions } from '../types';
import { readDelimited } from './readDelimited';
import { findJson, readJson } from './readJson';
import { readWorkbook } from './readWorkbook';

const SAMPLE_BYTES = 2 ** 14;
/** A table has too few words to tell one 8-bit encoding from another. */
const detectEncodings = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export async function readGrid(
  file: Uint8Array,
  options: ReadOptions,
  notes: string[],
  expectedNames?: readonly string[],
): Promise<Grid> {
  const signature = String.fromCharCode(...file.subarray(0, 4));
  if (signature === 'PK\x03\x04') return readWorkbook(file, options.sheet, notes);
  if (signature === '\xd0\xcf\x11\xe0')
    throw new TableError('This is an old or locked workbook. Save it as xlsx or CSV.');

  // DOS programs end a file with Ctrl-Z.
  const bytes = file.at(-1) === 0x1a && file.at(-2) === 0x0a ? file.subarray(0, -1) : file;
  const encoding = options.encoding ?? detectEncoding(bytes);
  if (!encoding)
    throw new TableError('The file is neither xlsx nor text in a known encoding. If it is text, give --encoding.');
  const text = decode(bytes, encoding);
  const json = findJson(text);
  const grid = json ? readJson(json) : readDelimited(text, options.delimiter, notes, expectedNames);
  return { ...grid, format: `${grid.format}, ${encoding.toUpperCase()}` };
}

function detectEncoding(bytes: Uint8Array): string | undefined {
  const name = detect(tellingBytes(bytes), { detectEncodings }).encoding;
  // The detector uses Python's names, in which UTF-16 is either byte order, and TextDecoder the web's.
  return name === 'UTF-16' && bytes[0] === 0xfe ? 'UTF-16BE' : name?.replace(/-sig|-(?=[lb]e)/i, '');
}

/** The detector looks at a sample, and learns nothing from the ASCII before the first other byte. */
function tellingBytes(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && bytes[first] < 128) first++;
  const start = Math.max(0, first - (first % 2) - SAMPLE_BYTES / 2);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch {
    throw new TableError(`The encoding ${quote(encoding)} cannot be read. Name another with --encoding.`);
  }
}
