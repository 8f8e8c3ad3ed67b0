import { type Question, type Table, TableError } from '@predictors/compare';

/** A file that could not be read, with the ways to settle the doubt, if there are any. */
export interface Refusal {
  readonly problem: string;
  readonly choices: Question;
}

const PREVIEW_ROWS = 5;

/** An error loses its choices on the way out of a worker, so a refusal is sent as a result. */
export async function orRefusal<Result>(task: () => Promise<Result>): Promise<Result | Refusal> {
  try {
    return await task();
  } catch (error) {
    return { problem: (error as Error).message, choices: error instanceof TableError ? error.choices : [] };
  }
}

/** The table with only the first few values of each column. */
export function preview(table: Table): Table {
  return {
    ...table,
    columns: table.columns.map((column) => ({ ...column, values: column.values.slice(0, PREVIEW_ROWS) })),
  };
}
