export type ColumnType = 'number' | 'date' | 'text';
export type Decimal = 'point' | 'comma';
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** A date is an ISO string, and null is missing. */
export type Value = number | string | null;

export interface Column {
  readonly name: string;
  /** A text column can hold digits, as postal codes do, so name it in `encode`'s `categorical`. */
  readonly type: ColumnType;
  readonly values: readonly Value[];
  /** How many values are null. */
  readonly missing: number;
  /** How it was read, in a few words: "numbers with a decimal comma, in €". */
  readonly reading: string;
}

export interface Table {
  readonly rows: number;
  readonly columns: readonly Column[];
  /** What the file was taken for: "text separated by semicolons, UTF-8". */
  readonly format: string;
  /** Whatever was left out or looks doubtful, a sentence each. Show them to the user. */
  readonly notes: readonly string[];
  readonly conventions?: Conventions;
}

/** How a file writes its cells. A model keeps these, so that even one new row is read as its training rows were. */
export interface Conventions extends Pick<ReadOptions, 'decimal' | 'dateOrder' | 'missing' | 'delimiter'> {
  /** The columns of numbers that had a unit, such as kg or %. */
  readonly units?: readonly (readonly [column: string, unit: string])[];
}

/** What a model knows of the file that it is to predict. */
export interface Expected {
  readonly columns: readonly { readonly name: string; readonly isText: boolean }[];
  readonly conventions?: Conventions;
}

/** Messages name each option by its flag. Columns are matched as `findColumn` does. */
export interface ReadOptions {
  /** `--decimal point|comma` settles numbers such as 1,234. */
  readonly decimal?: Decimal;
  /** `--date-order dmy|mdy|ymd` settles dates such as 03/04/2020. */
  readonly dateOrder?: DateOrder;
  /** `--missing A,B` adds marks for a missing value, such as -999. */
  readonly missing?: readonly string[];
  /** `--number A,B`: read these columns as numbers. Cells that are not numbers become missing. */
  readonly number?: readonly string[];
  /** `--date A,B`: read these columns as dates. Cells that are not dates become missing. */
  readonly date?: readonly string[];
  /** `--text A,B`: keep these columns as text. */
  readonly text?: readonly string[];
  /** `--drop A,B`: leave these columns out, unread. */
  readonly drop?: readonly string[];
  /** `--header N`: the row that holds the names, from 1, or 0 for none. */
  readonly header?: number;
  /** `--delimiter C`: a character, or "tab" or "space". */
  readonly delimiter?: string;
  /** `--encoding NAME`: any label that TextDecoder knows. */
  readonly encoding?: string;
  /** `--sheet NAME`: the sheet of a workbook. */
  readonly sheet?: string;
}

/** Text without padding, or a number that a workbook or JSON has already typed. */
export type Cell = string | number;

/** A file's cells, before anything is known of their meaning. */
export interface Grid {
  readonly rows: Cell[][];
  readonly format: string;
  readonly delimiter?: string;
  /** Whether the format itself says that the first row is the header and the rest are data. */
  readonly exact?: boolean;
}
