import { checkShape } from '../limits';
import { TableError } from '../TableError';
import type { Cell, Grid } from '../types';
import { toCell } from './toCell';

const MAX_DEPTH = 4;

/** The text without the comment lines or code fence around it, if it is JSON. */
export function findJson(text: string): string | undefined {
  const start = text.search(/^[ \t]*(?!#|\/\/|```)\S/m);
  const json = text.slice(start).trim();
  return /^(\{\s*["}]|\[\s*[{[\]])/.test(json) ? json.replace(/```$/, '') : undefined;
}

/** A list of records or of rows, alone or as a field of an object; a record on each line; or an object of columns. */
export function readJson(text: string): Grid {
  const isLines = /^\s*\{.*\}\s*[\r\n]\s*\{/.test(text.slice(0, 2 ** 20));
  const items = findItems(isLines ? (text.match(/\S.*/g) ?? []).map(parse) : parse(text));
  if (items.every(Array.isArray)) return { rows: items.map((row) => row.map(toCell)), format: 'JSON rows' };

  const positions = new Map<string, number>();
  function addFields(record: object, prefix: string, depth: number, row: Cell[]): Cell[] {
    for (const [key, value] of Object.entries(record)) {
      const name = prefix + key;
      if (isRecord(value) && depth < MAX_DEPTH) addFields(value, `${name}.`, depth + 1, row);
      else {
        if (!positions.has(name)) checkShape(items.length, positions.set(name, positions.size).size);
        row[positions.get(name) as number] = toCell(value);
      }
    }
    return row;
  }
  const sparse = items.map((item, i) => {
    if (!isRecord(item)) throw new TableError(`Item ${i + 1} of the JSON list is not a record.`);
    return addFields(item, '', 0, []);
  });
  const names = [...positions.keys()].map(toCell);
  return {
    rows: [names, ...sparse.map((row) => names.map((_, j) => row[j] ?? ''))],
    format: 'JSON records',
    exact: true,
  };
}

function parse(text: string): unknown {
  try {
    // Python writes a missing number as NaN.
    return JSON.parse(
      text.includes('NaN') ? text.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|NaN/g, (_, quoted) => quoted ?? 'null') : text,
    );
  } catch (error) {
    throw new TableError(`The file is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

function findItems(json: unknown): unknown[] {
  if (Array.isArray(json)) return json;
  const fields = Object.entries(json as object);
  const lists = fields.filter(([, value]) => Array.isArray(value));
  const tables = lists.filter(([, list]) => isRecord(list[0]));
  if (tables.length === 1) return tables[0][1];
  const fromPandas = findFrame(json as Record<string, unknown>);
  if (fromPandas) return fromPandas;
  if (lists.length === 0 && !fields.some(([, value]) => isRecord(value))) return [json];
  const isColumn = ([, list]: [string, unknown[]]) =>
    Array.isArray(list) && list.length === lists[0][1].length && !Array.isArray(list[0]);
  if (tables.length > 0 || !fields.every(isColumn)) throw new TableError('The JSON must hold one list of records.');
  return lists[0][1].map((_: unknown, i: number) => Object.fromEntries(lists.map(([name, list]) => [name, list[i]])));
}

/** The layouts that pandas calls split, index and columns. The last two are told by their numbered rows. */
function findFrame(json: Record<string, unknown>): unknown[] | undefined {
  const { columns, data } = json;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    checkShape(data.length, columns.length);
    return data.map((row) => Object.fromEntries(columns.map((name, j) => [toCell(name), row[j]])));
  }
  const parts = Object.values(json);
  if (parts.length === 0 || !parts.every(isRecord)) return undefined;
  const isNumbered = (part: object) => Object.keys(part).every((key) => /^\d+$/.test(key));
  if (!parts.every(isNumbered)) return isNumbered(json) ? parts : undefined;
  const [names, labels] = [Object.keys(json), [...new Set(parts.flatMap(Object.keys))]];
  checkShape(labels.length, names.length);
  return labels.map((label) => Object.fromEntries(names.map((name, j) => [name, Reflect.get(parts[j], label)])));
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
