import { type ReadOptions, readTable, type Table } from '../table';
import { modelFields, type TableModel } from './tableModel';

/** Reads a file to predict as the model's training file was read, wherever its own cells leave a doubt. */
export function readNewRows(bytes: Uint8Array, model: TableModel, options: ReadOptions = {}): Promise<Table> {
  const columns = modelFields(model).map(({ name, type }) => ({ name, isText: type === 'category' }));
  return readTable(bytes, options, { columns, conventions: model.conventions });
}
