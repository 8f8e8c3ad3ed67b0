import { type EncodeTransform, encode, encodeTransform, type Field, type Matrix } from '@predictors/features';
import { type Column, type Conventions, findColumn, type Table, TableError, toRecords, type Value } from '../table';
import { quote } from '../table/TableError';

/** The rows of a table that have a target, as records and as numbers. */
export interface Problem {
  readonly target: string;
  readonly columns: readonly string[];
  readonly records: readonly Record<string, Value>[];
  readonly encoding: EncodeTransform;
  /** NaN where a value is missing. */
  readonly X: Matrix;
  readonly y: Float64Array;
  readonly conventions?: Conventions;
}

/**
 * The encoding is learned once, as it only names columns and never sees the target.
 * Whatever takes a statistic from the rows belongs to a candidate, and is refitted in each fold.
 */
export function readProblem(table: Table, targetName: string): Problem {
  const target = findColumn(table, targetName);
  if (target.type !== 'number') {
    const example = quote(target.values.find((value) => value !== null));
    throw new TableError(`The target ${quote(target.name)} must hold numbers, but it has ${example}.`);
  }
  const known = (values: readonly Value[]) => values.filter((_, i) => target.values[i] !== null);
  const y = Float64Array.from(known(target.values) as number[]);
  if (y.length < 2) {
    throw new TableError(
      `Comparing needs 2 or more rows with a value of ${quote(target.name)}, and there are ${y.length}.`,
    );
  }
  const columns = table.columns
    .filter((column) => column !== target)
    .map((column) => ({ ...column, values: known(column.values) }));
  const encoding = encodeTransform({ schema: columns.map(describeField) });
  if (encoding.names.length === 0) {
    throw new TableError(`There is no column of numbers, dates or categories to predict ${quote(target.name)} from.`);
  }
  const records = toRecords({ rows: y.length, columns });
  return {
    target: target.name,
    columns: columns.map(({ name }) => name),
    records,
    encoding,
    X: encoding.transform(records),
    y,
    conventions: table.conventions,
  };
}

function describeField({ name, type, values }: Column): Field {
  if (values.every((value) => value === null)) return { name, type: 'empty' };
  if (type !== 'text') return { name, type };
  // encode tells categories from identifiers. The mark keeps it from reading codes as numbers, and the
  // second field from refusing a table that has only an identifier.
  const [field] = encode().fit(values.map((value) => ({ text: value === null ? null : `#${value}`, other: 0 }))).schema;
  return { name, type: field.type, levels: field.levels?.map((level) => level.slice(1)) };
}
