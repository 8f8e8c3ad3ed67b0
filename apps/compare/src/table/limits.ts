import { TableError } from './TableError';

export const MAX_BYTES = 200 * 2 ** 20;
export const MAX_COLUMNS = 5000;
/** A full file of one-digit cells has this many. Sparse records and workbooks could otherwise grow without bound. */
const MAX_CELLS = MAX_BYTES / 2;

/** Call it with a file's size before loading the file. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new TableError(`The file has ${Math.ceil(bytes / 2 ** 20)} MB; the limit is 200 MB.`);
}

export function checkShape(rows: number, columns: number): void {
  if (columns > MAX_COLUMNS) throw new TableError('The file has more than 5,000 columns, which is the limit.');
  if (rows * columns > MAX_CELLS) {
    throw new TableError(`The file has ${rows} rows of ${columns} columns; the limit is ${MAX_CELLS} cells.`);
  }
}
