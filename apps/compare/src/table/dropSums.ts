import type { Column } from './types';

/** Sums are often rounded when they are saved. */
const TOLERANCE = 1e-3;
const MIN_ROWS = 3;
/** With no label, a row could be the sum of fewer than these by chance. */
const MIN_UNLABELLED_ROWS = 10;

/** Leaves out a last row that holds the sums of the rows above it, whatever its label. */
export function dropSums(columns: Column[], rowNumber: number, notes: string[]): Column[] {
  const last = columns[0].values.length - 1;
  const figures = columns.filter(({ type, values }) => type === 'number' && values[last] !== null);
  const isLabelled = figures.length < columns.length;
  const isEnough = isLabelled ? last >= MIN_ROWS : last >= MIN_UNLABELLED_ROWS && figures.length > 1;
  const isSum = ({ values }: Column) => {
    const above = (values.slice(0, last) as (number | null)[]).filter((value) => value !== null);
    const sum = above.reduce((total, value) => total + value, 0);
    return Math.abs(sum - (values[last] as number)) <= TOLERANCE * Math.abs(sum);
  };
  // A sum of zeros, or of one value and zeros, proves nothing.
  const isTelling = ({ values }: Column) => values[last] !== 0 && values.filter(Boolean).length > MIN_ROWS;
  if (!isEnough || !figures.every(isSum) || !figures.some(isTelling)) return columns;
  notes.push(`Row ${rowNumber} holds the sums of the rows above it and was left out.`);
  return columns.map((column) => ({
    ...column,
    values: column.values.slice(0, last),
    missing: column.missing - +(column.values[last] === null),
  }));
}
