import type { Table, Value } from './types';

/** The rows as records, as `encode` takes them. */
export function toRecords({ rows, columns }: Pick<Table, 'rows' | 'columns'>): Record<string, Value>[] {
  // Copies of one object share its shape, and keep a column called __proto__ as an ordinary field.
  const blank: Record<string, Value> = Object.fromEntries(columns.map(({ name }) => [name, null]));
  return Array.from({ length: rows }, (_, i) => {
    const record = { ...blank };
    for (const { name, values } of columns) record[name] = values[i];
    return record;
  });
}
