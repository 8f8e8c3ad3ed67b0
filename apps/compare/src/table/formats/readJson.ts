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
  if (lists.length === 0 && !fields.some(([, value]) => isRecord(value))) return [json];
  const isColumn = ([, list]: [string, unknown[]]) =>
    Array.isArray(list) && list.length === lists[0][1].length && !Array.isArray(list[0]);
  if (tables.length > 0 || !fields.every(isColumn)) throw new TableError('The JSON must hold one list of records.');
  return lists[0][1].map((_: unknown, i: number) => Object.fromEntries(lists.map(([name, list]) => [name, list[i]])));
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
