import { quote, TableError } from './TableError';

/** The column of that name, or else the only one that differs from it in letter case or padding. */
export function findColumn<Named extends { readonly name: string }>(
  { columns }: { readonly columns: readonly Named[] },
  name: string,
): Named {
  const exact = columns.find((column) => column.name === name);
  if (exact) return exact;
  const alike = columns.filter((column) => fold(column.name) === fold(name));
  if (alike.length === 1) return alike[0];
  const listed = alike.length > 0 ? alike : columns;
  const names = listed.slice(0, 30).map((column) => quote(column.name));
  throw new TableError(
    `There is no column ${quote(name)}. Choose from ${names.join(', ')}${listed.length > 30 ? ', …' : '.'}`,
  );
}

export function fold(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}
