export { findColumn } from './findColumn';
export { checkFileSize, MAX_BYTES, MAX_COLUMNS } from './limits';
export { readTable } from './readTable';
export { type Question, TableError } from './TableError';
export { toCsv } from './toCsv';
export { toRecords } from './toRecords';
export type { Column, ColumnType, Conventions, DateOrder, Decimal, ReadOptions, Table, Value } from './types';
