import { fail, isDecimal, isList, readMatrix, show } from '@predictors/core';
import { isDate, readDate } from '@predictors/numerics/readDate';

export type TrendType = 'polynomial' | 'exponential' | 'logarithmic' | 'power';

export const logsX = (type: TrendType): boolean => type === 'logarithmic' || type === 'power';
export const logsY = (type: TrendType): boolean => type === 'exponential' || type === 'power';

export interface Column {
  /** NaN marks a gap. It may be the user's own array. */
  readonly values: Float64Array;
  /** The values are dates, as milliseconds since 1970. */
  readonly dates: boolean;
}

/** One column of numbers or dates, given as a list or as the `field` of records. */
export function readColumn(caller: string, name: string, input: unknown, field?: string): Column {
  if (!Array.isArray(input) || isList(input[0])) {
    const { cols, data } = readMatrix(caller, name, input);
    if (cols !== 1) fail(caller, `${name} has ${cols} columns, but a trend has one input and one target`);
    return { values: data, dates: false };
  }
  const values = new Float64Array(input.length);
  let dates: boolean | undefined;
  let found = field === undefined;
  for (let i = 0; i < values.length; i++) {
    let value = input[i];
    if (field !== undefined && typeof value === 'object' && value && !isDate(value)) value = value[field];
    found ||= value !== undefined;
    const numeric = typeof value === 'number' || (typeof value === 'string' && isDecimal(value));
    values[i] = numeric ? Number(value) : name === 'X' ? readDate(value) : NaN;
    if (!Number.isNaN(values[i])) dates ??= !numeric;
    else if (numeric || value === null || value === undefined || value === '') continue;
    if (Number.isNaN(values[i]) || dates === numeric) {
      const kind = dates ? 'a date like the rows above' : 'a number';
      const wanted = name === 'X' && dates === undefined ? 'a number or an ISO date (for records, set option x)' : kind;
      fail(caller, `${name} row ${i}, column 0 is ${show(value)}, not ${wanted}`, TypeError);
    }
  }
  if (!found && values.length) fail(caller, `X has no column ${show(field)}`);
  return { values, dates: !!dates };
}

/** The logarithm of a value that the type of curve needs to be positive. */
export function logOf(caller: string, type: TrendType, name: string, row: number, value: number): number {
  if (value <= 0) fail(caller, `${name} row ${row} is ${value}, but type ${show(type)} needs values above 0`);
  return Math.log(value);
}
