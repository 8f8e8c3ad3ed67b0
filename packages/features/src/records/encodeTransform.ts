import { checkValue, fail, oneOf, type Records, show, text, type Versioned } from '@predictors/core';
import { readDate } from '@predictors/numerics/readDate';
import { type Features, listTransform } from '../transform/createTransform';
import { optional, restore, strings } from '../transform/restore';
import { checkRecord, isMissingOr, ownValue, readLevel, readNumber, refuseStray, refuseValue } from './values';

/** What `encode` learned about one field of the records. */
export interface Field {
  readonly name: string;
  /** The last two are left out: one has no values, and the other's values hardly repeat. */
  readonly type: 'number' | 'date' | 'category' | 'empty' | 'identifier';
  /** A category's levels, each with a column. */
  readonly levels?: readonly string[];
  /** Levels too rare for a column, kept only where unseen ones are refused. */
  readonly rare?: readonly string[];
}

export interface EncodeTransform extends Features<Records> {
  readonly schema: readonly Field[];
}

interface EncodeParameters extends Versioned {
  readonly schema: readonly Field[];
  readonly unknown?: 'ignore' | 'error';
  readonly missing?: readonly string[];
}

/** A field's place in the output. A level's is counted from the field's, and is −1 if it has no column. */
interface Slot {
  readonly name: string;
  readonly column: number;
  readonly isDate: boolean;
  readonly levels: Map<unknown, number> | undefined;
}

/** What `encode` learns, from its parameters. */
export function encodeTransform(parameters: EncodeParameters): EncodeTransform {
  const readers = { schema: fields, unknown: optional(oneOf('ignore', 'error')), missing: optional(strings) };
  const saved = restore('encodeTransform', parameters, readers);
  const { schema, unknown, missing = [] } = saved;

  const names: string[] = [];
  const slots = new Map<string, Slot>();
  for (const { name, type, levels, rare = [] } of schema) {
    if (type === 'empty' || type === 'identifier') continue;
    const places = levels && new Map(levels.map((level, k) => [level, k]));
    for (const level of rare) places?.set(level, -1);
    slots.set(name, { name, column: names.length, isDate: type === 'date', levels: places });
    for (const label of levels?.map((level) => `${name}=${level}`) ?? [name]) names.push(label);
  }

  const isGap = (value: unknown) => isMissingOr(missing, value);

  function readQuantity({ name, isDate }: Slot, value: unknown, row: number): number {
    if (missing.length && isGap(value)) return NaN;
    const x = typeof value === 'number' ? value : isDate ? readDate(value) : readNumber(value);
    if (x - x === 0 || isGap(value)) return x;
    if (x) refuseValue(row, name, value, 'and it must be finite', RangeError);
    refuseStray(row, name, value, isDate);
  }

  function findLevel({ name, levels }: Slot, value: unknown, row: number): number {
    if (isGap(value)) return -1;
    const place = levels?.get(readLevel(value) ?? refuseValue(row, name, value, 'not a category'));
    if (place === undefined && unknown === 'error') {
      refuseValue(row, name, value, `a category not seen in training; unknown: 'ignore' allows it`, RangeError);
    }
    return place ?? -1;
  }

  function writeField(slot: Slot, value: unknown, row: number, out: Float64Array, at: number): void {
    if (slot.levels) {
      const place = slot.levels.get(value) ?? findLevel(slot, value, row);
      if (place >= 0) out[at + slot.column + place] = 1;
    } else if (typeof value === 'number' && value - value === 0 && !missing.length) out[at + slot.column] = value;
    else out[at + slot.column] = readQuantity(slot, value, row);
  }

  // Records mostly share one order of keys, and `for…in` reads them several times faster than a look-up by name.
  const lastKeys: string[] = [];
  const lastSlots: (Slot | undefined)[] = [];
  return listTransform('encode', saved, names, (record, row, out, at) => {
    checkRecord('encode', record, row);
    let position = 0;
    let found = 0;
    for (const key in record) {
      if (lastKeys[position] !== key) {
        lastKeys[position] = key;
        lastSlots[position] = slots.get(key);
      }
      const slot = lastSlots[position++];
      if (!slot) continue;
      writeField(slot, record[key], row, out, at);
      found++;
    }
    if (found < slots.size)
      for (const slot of slots.values()) writeField(slot, ownValue(record, slot.name), row, out, at);
  });
}

function fields(kind: string, _: string, schema: unknown): readonly Field[] {
  if (!Array.isArray(schema)) fail(kind, `schema must be a list of fields, not ${show(schema)}`, TypeError);
  const checked = Array.from(schema, (field: Field): Field => {
    const { name, type, levels, rare } = field ?? {};
    checkValue(kind, 'a field’s name', name, text);
    checkValue(kind, 'a field’s type', type, oneOf('number', 'date', 'category', 'empty', 'identifier'));
    return Object.freeze({
      name,
      type,
      ...(type === 'category' && { levels: strings(kind, 'levels', levels) }),
      ...(rare && { rare: strings(kind, 'rare', rare) }),
    });
  });
  if (new Set(checked.map(({ name }) => name)).size < checked.length) fail(kind, 'schema has two fields of one name');
  return Object.freeze(checked);
}
