import { type Context, only } from './columns/scan';
import { dropSums } from './dropSums';
import { findColumn } from './findColumn';
import { readGrid } from './formats/readGrid';
import { findLayout } from './layout';
import { checkFileSize } from './limits';
import { quote, TableError } from './TableError';
import { type Source, typeColumns } from './typeColumns';
import type { Expected, ReadOptions, Table } from './types';

/**
 * Reads CSV, TSV, space-separated text, JSON records or xlsx into typed columns. The bytes tell the format.
 * Throws a `TableError` where the file is ambiguous, naming the column and the option that settles it.
 */
export async function readTable(bytes: Uint8Array, given: ReadOptions = {}, expected?: Expected): Promise<Table> {
  checkFileSize(bytes.length);
  checkChoice('--decimal', given.decimal, ['point', 'comma']);
  checkChoice('--date-order', given.dateOrder, ['dmy', 'mdy', 'ymd']);
  const earlier = expected?.conventions;
  const options = { ...given, missing: [...(given.missing ?? []), ...(earlier?.missing ?? [])] };
  const expectedNames = expected?.columns.map(({ name }) => name);
  const notes: string[] = [];
  const grid = await readGrid(bytes, options, notes, expectedNames);
  const { columns, rowNumbers, rowLabels } = findLayout(grid, options.header, notes, expectedNames);

  const sources: Source[] = columns;
  for (const { name, isText } of expected?.columns ?? []) {
    Object.assign(findColumn({ columns }, name), { isNeeded: true }, isText && { type: 'text' });
  }
  for (const type of ['number', 'date', 'text'] as const) {
    for (const name of options[type] ?? []) findColumn({ columns: sources }, name).type = type;
  }
  const dropped = new Set(options.drop?.map((name) => findColumn({ columns }, name)));
  if (rowLabels && !expected && !sources[0].type && !dropped.has(columns[0])) {
    dropped.add(columns[0]);
    notes.push(
      `The first column has no name and numbers the rows, so it was left out. --number ${quote(columns[0].name)} keeps it.`,
    );
  }
  const { delimiter } = grid;
  const used: Context['used'] = { decimals: new Set(), dateOrders: new Set(), units: new Map() };
  const kept = sources.filter((column) => !dropped.has(column));
  const typed = typeColumns(kept, { options, notes, rowNumbers, delimiter, earlier, used });
  if (typed.length === 0) throw new TableError('The file has no column with values.');
  const data = grid.exact ? typed : dropSums(typed, rowNumbers[rowNumbers.length - 1], notes);
  const conventions = {
    delimiter,
    decimal: only(used.decimals) ?? options.decimal,
    dateOrder: only(used.dateOrders) ?? options.dateOrder,
    missing: options.missing,
    units: [...used.units],
  };
  return { rows: data[0].values.length, columns: data, format: grid.format, notes, conventions };
}

function checkChoice(flag: string, value: string | undefined, choices: string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new TableError(`${flag} must be ${choices.join(' or ')}, not ${quote(value)}.`);
}
