import { findColumn, type Table, TableError, toCsv, toRecords } from '../table';
import { quote } from '../table/TableError';
import { modelFields, type TableModel } from './tableModel';

export interface Predictions {
  readonly predicted: Float64Array;
  /** The bounds of the intervals, if the model has any. */
  readonly low?: Float64Array;
  readonly high?: Float64Array;
  /** Categories that the model does not know, a sentence for each column. */
  readonly notes: readonly string[];
}

/** Predicts every row of a table. Columns are found by name, and those that the model does not read are ignored. */
export function applyModel(model: TableModel, table: Table, { intervals = true } = {}): Predictions {
  const notes: string[] = [];
  const columns = modelFields(model).map(({ name, type, levels }) => {
    const column = findColumn(table, name);
    if (type !== 'category' && column.type !== type && column.values.some((value) => value !== null)) {
      throw new TableError(
        `The model needs ${type}s in column ${quote(name)}, which was read as ${column.type}. With --${type} ${quote(name)}, other cells count as missing.`,
      );
    }
    const known = new Set(levels);
    const unknown = levels ? column.values.filter((value) => value !== null && !known.has(`${value}`)) : [];
    if (unknown.length > 0) {
      notes.push(
        `Column ${quote(name)} has categories that the model does not know, such as ${quote(unknown[0])}. Such cells count as missing: ${unknown.length}.`,
      );
    }
    return { ...column, name };
  });
  const records = toRecords({ rows: table.rows, columns });
  const predicted = model.predict(records);
  if (!(predicted instanceof Float64Array))
    throw new TableError('This model predicts several targets, and only one can be written.');
  return { predicted, ...(intervals && model.predictInterval?.(records)), notes };
}

/** The table's columns and then the predictions, as CSV in which a spreadsheet finds no formula. */
export function predictionsCsv({ columns }: Table, { predicted, low, high }: Predictions): string {
  const taken = new Set(columns.map(({ name }) => name));
  const unused = (name: string): string => (taken.has(name) ? unused(`${name}_`) : name);
  const added = Object.entries({ prediction: predicted, low, high }).flatMap(([name, values]) =>
    values ? [{ name: unused(name), values }] : [],
  );
  return toCsv([...columns, ...added]);
}
