import { isMissing } from './cells/missing';
import { parseNumber } from './cells/parseNumber';
import { scanDates } from './columns/dates';
import { scanNumbers } from './columns/numbers';
import type { Clues, Context, Scan } from './columns/scan';
import { scanText } from './columns/text';
import { quote, TableError } from './TableError';
import type { Cell, Column, ColumnType } from './types';

export interface Source {
  readonly name: string;
  readonly cells: Cell[];
  /** The user's correction. */
  type?: ColumnType;
  /** Whether a model reads it. */
  isNeeded?: boolean;
}

/** Every column is scanned before any is read, as one column's 2,5 or 31/01/2020 settles another's doubt. */
export function typeColumns(sources: Source[], context: Context): Column[] {
  const clues: Clues = { decimals: new Set(), dateOrders: new Set() };
  const isNamedMissing = namedMarks(context.options.missing ?? []);
  const isForModel = sources.some(({ isNeeded }) => isNeeded);
  const scans = sources.flatMap(({ name, cells, type, isNeeded }): [string, Scan][] => {
    for (let i = 0; i < cells.length; i++) if (isMissing(cells[i]) || isNamedMissing?.(cells[i])) cells[i] = '';
    if (!type && !isNeeded && cells.every((cell) => cell === '')) {
      context.notes.push(`Column ${quote(name)} has no values and was left out.`);
      return [];
    }
    const column = { name, cells, forced: type !== undefined, isNeeded };
    const asText = () => scanText(column, context);
    const scan = () =>
      ((type ?? 'date') === 'date' ? scanDates(column, clues, context) : undefined) ??
      ((type ?? 'number') === 'number' ? scanNumbers(column, clues, context) : undefined) ??
      asText();
    if (!isForModel || isNeeded) return [[name, scan()]];
    // A column that is only passed through raises no question.
    const read = unlessRefused(scan, asText);
    return [[name, () => unlessRefused(read, () => asText()())]];
  });
  return scans.map(([name, read]) => {
    const column = read();
    return { name, ...column, missing: column.values.reduce((count: number, value) => count + +(value === null), 0) };
  });
}

function unlessRefused<Result>(attempt: () => Result, instead: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof TableError) return instead();
    throw error;
  }
}

/** A number matches however it is written: -999 also names -999.0. */
function namedMarks(marks: readonly string[]): ((cell: Cell) => boolean) | undefined {
  if (marks.length === 0) return undefined;
  const words = new Set(marks.map((mark) => mark.trim().toLowerCase()));
  const numbers = new Set(marks.map(Number).filter((number, i) => marks[i].trim() !== '' && !Number.isNaN(number)));
  return (cell) => {
    if (words.has(`${cell}`.toLowerCase())) return true;
    if (numbers.size === 0) return false;
    const amount = parseNumber(`${cell}`);
    return amount !== undefined && numbers.has(Number.isNaN(amount.point) ? amount.comma : amount.point);
  };
}
