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

/**
 * One column of numbers or dates, given as a list or as the `field` of records. `fittedDates` says which of the two
 * a model was fitted to. Its dates may then also be given as milliseconds.
 */
export function readColumn(
  caller: string,
  name: string,
  input: unknown,
  field?: string,
  fittedDates?: boolean,
): Column {
  if (!Array.isArray(input) || isList(input[0])) {
    const { cols, data } = readMatrix(caller, name, input);
    if (cols !== 1) fail(caller, `${name} has ${cols} columns, but a trend takes a list of x and a list of y`);
    return { values: data, dates: false };
  }
  const values = new Float64Array(input.length);
  let dates = name === 'y' ? false : fittedDates;
  let found = field === undefined;
  for (let i = 0; i < values.length; i++) {
    let value = input[i];
    if (field !== undefined && typeof value === 'object' && value && !isDate(value)) value = value[field];
    found ||= value !== undefined;
    if (typeof value === 'number' && (dates === false || fittedDates)) {
      values[i] = value;
      continue;
    }
    const numeric = typeof value === 'string' ? isDecimal(value) : /number|bigint/.test(typeof value);
    values[i] = numeric ? Number(value) : readDate(value);
    const unread = Number.isNaN(values[i]);
    if (
      unread &&
      (numeric || isDate(value) || (typeof value === 'string' ? !value.trim() : value === null || value === undefined))
    )
      continue;
    if (unread || dates === numeric) {
      const wanted = dates === undefined ? 'a number or an ISO date' : dates ? 'an ISO date' : 'a number';
      const reason = unread ? '' : `, as in ${fittedDates === undefined ? 'the other rows' : 'training'}`;
      const fix = unread && typeof value === 'object' && field === undefined ? '; for records, set option x' : '';
      const place = `${name} row ${i}, column ${field === undefined ? 0 : show(field)}`;
      fail(caller, `${place} is ${isDate(value) ? 'a Date' : show(value)}, not ${wanted}${reason}${fix}`, TypeError);
    }
    dates = !numeric;
  }
  if (!found && values.length) fail(caller, `X has no column ${show(field)}`);
  return { values, dates: !!dates };
}

/** The logarithm of a value that the type of curve needs to be positive. */
export function logOf(caller: string, type: TrendType, name: string, row: number, value: number): number {
  if (value <= 0) fail(caller, `${name} row ${row} is ${value}, but type ${show(type)} needs values above 0`);
  return Math.log(value);
}
