import { quote } from '../TableError';
import type { Cell, Column, Conventions, DateOrder, Decimal, ReadOptions } from '../types';

/** A column's cells, with every missing one empty. */
export interface Cells {
  readonly name: string;
  readonly cells: readonly Cell[];
  /** Whether the user chose its type. */
  readonly forced: boolean;
  /** Whether a model reads it. */
  readonly isNeeded?: boolean;
}

export interface Context {
  readonly options: ReadOptions;
  readonly notes: string[];
  readonly rowNumbers: readonly number[];
  readonly delimiter?: string;
  /** Those of the file that a model was fitted to. They settle what this file leaves open. */
  readonly earlier?: Conventions;
  /** Collects the conventions that the columns were read by. */
  readonly used: Clues & { readonly units: Map<string, string> };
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
