import { quote } from '../TableError';
import type { Cell, Column, DateOrder, Decimal, ReadOptions } from '../types';

/** A column's cells, with every missing one empty. */
export interface Cells {
  readonly name: string;
  readonly cells: readonly Cell[];
  /** Whether the user chose its type. */
  readonly forced: boolean;
}

export interface Context {
  readonly options: ReadOptions;
  readonly notes: string[];
  readonly rowNumbers: readonly number[];
  readonly delimiter?: string;
}

/** The conventions that some column of the file proves. */
export interface Clues {
  readonly decimals: Set<Decimal>;
  readonly dateOrders: Set<DateOrder>;
}

/** Finishes reading a column, once the whole file has given its clues. */
export type Scan = () => Pick<Column, 'type' | 'values' | 'reading'>;

/** The start of a message about one cell. */
export function locate({ name, cells }: Cells, i: number, { rowNumbers }: Context): string {
  return `Column ${quote(name)} has ${quote(cells[i])} in row ${rowNumbers[i]}`;
}

export function only<Item>(items: Iterable<Item>): Item | undefined {
  const [first, second] = items;
  return second === undefined ? first : undefined;
}
