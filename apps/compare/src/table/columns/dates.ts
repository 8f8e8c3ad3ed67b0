import { type Dates, parseDate } from '../cells/parseDate';
import { TableError } from '../TableError';
import type { Cell, DateOrder } from '../types';
import { type Cells, type Clues, type Context, locate, only, type Scan } from './scan';

const ORDER_NAMES = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };
const ORDERS = ['dmy', 'mdy', 'ymd'] as const;
const PROBE_CELLS = 20;

/** Gives nothing unless every cell is a date. */
export function scanDates(column: Cells, clues: Clues, context: Context): Scan | undefined {
  const { cells, forced } = column;
  const { options, notes, earlier } = context;
  const parsed = new Map<Cell, Dates | undefined>();
  let [stray, strays, count] = [-1, 0, 0];
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (cell === '') continue;
    if (!parsed.has(cell))
      parsed.set(cell, parseDate(forced ? `${cell}`.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3') : `${cell}`));
    if (!parsed.get(cell) && strays++ === 0) stray = i;
    if (++count >= PROBE_CELLS && strays > count / 2 && !forced) return undefined;
  }
  if (strays > 0) {
    const outcome = forced
      ? `Such cells count as missing: ${strays}.`
      : 'The column stays text; --date makes such cells missing.';
    if (forced || strays <= count / 2) notes.push(`${locate(column, stray, context)}, which is not a date. ${outcome}`);
    if (!forced) return undefined;
  }

  const dates = [...parsed.values()].filter((date) => date !== undefined);
  const possible = ORDERS.filter((order) => dates.every((date) => date[order]));
  if (possible.length === 0 && !forced) {
    notes.push(
      `${locate(column, cells.findIndex(Boolean), context)}, but its dates are in no one order, so it stays text.`,
    );
    return undefined;
  }
  // A short year comes last, unless nothing else fits or the user says otherwise.
  const likely: DateOrder[] = possible.length > 1 ? possible.filter((order) => order !== 'ymd') : possible;
  if (likely.length === 1) clues.dateOrders.add(likely[0]);

  return () => {
    const allowed = (order?: DateOrder) =>
      order && (possible.length === 0 || possible.includes(order)) ? order : undefined;
    const customary = [...parsed.keys()].every((cell) => /^\d\d?\./.test(`${cell}`)) ? 'dmy' : undefined;
    const order =
      allowed(options.dateOrder) ??
      only(likely) ??
      allowed(only(clues.dateOrders)) ??
      allowed(earlier?.dateOrder) ??
      allowed(customary);
    const doubtful = cells.findIndex((cell) => parsed.get(cell)?.dmy !== parsed.get(cell)?.mdy);
    if (!order && doubtful >= 0) {
      throw new TableError(
        `${locate(column, doubtful, context)}, where the day or the month could be first. Settle it with --date-order dmy or --date-order mdy.`,
        [
          { label: 'The day is first', options: { dateOrder: 'dmy' } },
          { label: 'The month is first', options: { dateOrder: 'mdy' } },
        ],
      );
    }
    const values = cells.map((cell) => parsed.get(cell)?.[order ?? 'dmy'] ?? null);
    const isOrdered = order && dates.some(({ dmy, mdy, ymd }) => dmy !== mdy || dmy !== ymd);
    if (isOrdered) context.used.dateOrders.add(order);
    return { type: 'date', values, reading: isOrdered ? `dates, ${ORDER_NAMES[order]}` : 'dates' };
  };
}
