import readXlsxFile from 'read-excel-file/universal';
import { quote, TableError } from '../TableError';
import type { Grid } from '../types';
import { toCell } from './toCell';

/** The sheet that is asked for, or else the one with the most rows, since covers and notes often come first. */
export async function readWorkbook(bytes: Uint8Array, name: string | undefined, notes: string[]): Promise<Grid> {
  const sheets = await readXlsxFile(new Uint8Array(bytes).buffer).catch(() => []);
  if (sheets.length === 0)
    throw new TableError('The file is a zip archive, but not an xlsx workbook that can be read.');
  const names = sheets.map(({ sheet }) => quote(sheet)).join(', ');
  const longest = sheets.reduce((best, sheet) => (sheet.data.length > best.data.length ? sheet : best));
  const chosen = name === undefined ? longest : sheets.find(({ sheet }) => sheet.toLowerCase() === name.toLowerCase());
  if (!chosen) throw new TableError(`There is no sheet ${quote(name)}. Choose from ${names}.`);
  if (name === undefined && sheets.length > 1) {
    notes.push(`Of the sheets ${names}, ${quote(chosen.sheet)} was read. Choose another with --sheet.`);
  }
  return { rows: chosen.data.map((row) => row.map(toCell)), format: `xlsx, sheet ${quote(chosen.sheet)}` };
}
