import { findColumn } from './findColumn';
import { readGrid } from './formats/readGrid';
import { findLayout } from './layout';
import { checkFileSize } from './limits';
import { quote, TableError } from './TableError';
import { type Source, typeColumns } from './typeColumns';
import type { ReadOptions, Table } from './types';

/**
 * Reads CSV, TSV, space-separated text, JSON records or xlsx into typed columns. The bytes tell the format.
 * Throws a `TableError` where the file is ambiguous, naming the column and the option that settles it.
 */
export async function readTable(bytes: Uint8Array, options: ReadOptions = {}): Promise<Table> {
  checkFileSize(bytes.length);
  checkChoice('--decimal', options.decimal, ['point', 'comma']);
  checkChoice('--date-order', options.dateOrder, ['dmy', 'mdy', 'ymd']);
  const notes: string[] = [];
  const grid = await readGrid(bytes, options, notes);
  const { columns, rowNumbers } = findLayout(grid, options.header, notes);

  const sources: Source[] = columns;
  for (const type of ['number', 'date', 'text'] as const) {
    for (const name of options[type] ?? []) findColumn({ columns: sources }, name).type = type;
  }
  const dropped = new Set(options.drop?.map((name) => findColumn({ columns }, name)));
  const kept = sources.filter((column) => !dropped.has(column));
  const typed = typeColumns(kept, { options, notes, rowNumbers, delimiter: grid.delimiter });
  if (typed.length === 0) throw new TableError('The file has no column with values.');
  return { rows: rowNumbers.length, columns: typed, format: grid.format, notes };
}

function checkChoice(flag: string, value: string | undefined, choices: string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new TableError(`${flag} must be ${choices.join(' or ')}, not ${quote(value)}.`);
}
