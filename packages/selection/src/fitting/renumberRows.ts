import type { Part } from './dataset';

/** An error met on some of the rows, with the rows that it names counted as they are in the user's input. */
export function renumberRows(error: unknown, { rows }: Part): unknown {
  if (!rows || !(error instanceof TypeError || error instanceof RangeError)) return error;
  // Quoted text is the user's own, and stays as it is.
  const message = error.message.replace(/"(?:[^"\\]|\\.)*"|\brow (\d+)/g, (match, row?: string) =>
    row && +row < rows.length ? `row ${rows[+row]}` : match,
  );
  if (message === error.message) return error;
  return new (error instanceof TypeError ? TypeError : RangeError)(message);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
