import { checkParameters, checkValue, fail, oneOf, type Records, show, text, type Versioned } from '@predictors/core';
import { readDate } from '@predictors/numerics/readDate';
import { type Features, listTransform } from '../transform/createTransform';
import { readList, restoreNames } from '../transform/readStep';
import { checkRecord, isMissing, ownValue, readLevel, readNumber, refuseStray, refuseValue } from './values';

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

export function encodeTransform(parameters: EncodeParameters): EncodeTransform {
  const kind = 'encodeTransform';
  const given = checkParameters(kind, 1, parameters, { schema: 0, unknown: oneOf('ignore', 'error'), missing: 0 });
  const { unknown = 'ignore' } = given;
  const missing = restoreNames(kind, 'missing', given.missing ?? []);
  const schema = restoreSchema(kind, given.schema);

  const names: string[] = [];
  const slots = new Map<string, Slot>();
  for (const { name, type, levels, rare = [] } of schema) {
    if (type === 'empty' || type === 'identifier') continue;
    const places = levels && new Map(levels.map((level, k) => [level, k]));
    for (const level of rare) places?.set(level, -1);
    slots.set(name, { name, column: names.length, isDate: type === 'date', levels: places });
    for (const label of levels?.map((level) => `${name}=${level}`) ?? [name]) names.push(label);
  }

  const isGap = (value: unknown) => isMissing(value) || missing.includes(readLevel(value) as string);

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
  const toJSON = () => ({ kind, version: 1, schema, unknown, missing });
  return listTransform('encode', names, { schema, toJSON }, readList, (record, row, out, at) => {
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

function restoreSchema(kind: string, schema: readonly Field[]): readonly Field[] {
  if (!Array.isArray(schema)) fail(kind, `schema must be a list of fields, not ${show(schema)}`, TypeError);
  const fields = Array.from(schema, (field: Field): Field => {
    const { name, type, levels, rare } = field ?? {};
    checkValue(kind, 'a field’s name', name, text);
    checkValue(kind, 'a field’s type', type, oneOf('number', 'date', 'category', 'empty', 'identifier'));
    return Object.freeze({
      name,
      type,
      ...(type === 'category' && { levels: restoreNames(kind, 'levels', levels) }),
      ...(rare && { rare: restoreNames(kind, 'rare', rare) }),
    });
  });
  if (new Set(fields.map(({ name }) => name)).size < fields.length) fail(kind, 'schema has two fields of one name');
  return Object.freeze(fields);
}
