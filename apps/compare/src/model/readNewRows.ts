import { type ReadOptions, readTable, type Table } from '../table';
import { fold } from '../table/findColumn';
import { modelFields, type TableModel } from './tableModel';

/** Reads a file to predict. The model's categories stay text, even if these rows hold only digits. */
export async function readNewRows(bytes: Uint8Array, model: TableModel, options: ReadOptions = {}): Promise<Table> {
  const fields = modelFields(model);
  const text = [...(options.text ?? []), ...fields.filter(({ type }) => type === 'category').map(({ name }) => name)];
  const table = await readTable(bytes, { ...options, text });
  const found = new Set(table.columns.map(({ name }) => fold(name)));
  const unfound = fields.map(({ name }) => name).filter((name) => !found.has(fold(name)));
  // A column with no values is kept only when it is named. Naming one that is not there gets the reader's error.
  return unfound.length > 0 ? readTable(bytes, { ...options, text: [...text, ...unfound] }) : table;
}
