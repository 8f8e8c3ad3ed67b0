import type { Cell } from '../types';

/** A value from JSON or a workbook as a cell. */
export function toCell(value: unknown): Cell {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  if (value instanceof Date) return value.toJSON() ?? '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value).trim();
}
