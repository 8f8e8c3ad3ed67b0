import Papa from 'papaparse';
import type { Value } from './types';

/** Columns as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function toCsv(columns: readonly { readonly name: string; readonly values: ArrayLike<Value> }[]): string {
  const rows = Array.from(columns[0].values, (_, i) => columns.map(({ values }) => values[i]));
  // Papa's own pattern misses a formula that spans lines.
  return `${Papa.unparse([columns.map(({ name }) => name), ...rows], { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;
}
